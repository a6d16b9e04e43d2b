import { defineConfig, type Project } from '@playwright/test';
import { chromiumOptions, findFirefox } from './scripts/browsers.js';

/** Firefox cannot emulate a media feature for one page, so each gets a project, and its tests a tag. */
const MEDIA_PREFS = {
  '@reduced': { 'ui.prefersReducedMotion': 1 },
  '@dark': { 'layout.css.prefers-color-scheme.content-override': 0 },
  '@forced': { 'browser.display.document_color_use': 2 },
};
const OUTSIDE = /(apps|smoke)\.spec/;

const chromium: Project['use'] = { browserName: 'chromium', launchOptions: chromiumOptions() };
const firefox = (firefoxUserPrefs?: Record<string, number>): Project['use'] => ({
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: { executablePath: findFirefox(), firefoxUserPrefs },
});

export default defineConfig({
  testDir: 'e2e',
  // The sample apps have tests of their own, for other runners.
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  projects: [
    { name: 'chromium', use: chromium, testIgnore: OUTSIDE },
    { name: 'firefox', use: firefox(), testIgnore: OUTSIDE, grepInvert: /@(reduced|dark|forced|devtools)/ },
    ...Object.entries(MEDIA_PREFS).map(([tag, prefs]) => ({
      name: `firefox-${tag.slice(1)}`,
      use: firefox(prefs),
      grep: new RegExp(tag),
    })),
    { name: 'firefox-115', testMatch: 'smoke.spec.ts' },
    { name: 'webkit', testMatch: 'smoke.spec.ts' },
    { name: 'apps', use: chromium, testMatch: 'apps.spec.ts', timeout: 600_000, fullyParallel: false },
  ],
});
