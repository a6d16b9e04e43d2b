// Finds the browsers that the tests use. Run as a script, it installs those that it is given and cannot find.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @param {string[]} names */
const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const findChromium = () =>
  process.env.CHROMIUM_PATH ?? [chromium.executablePath()].find(existsSync) ?? onPath('chromium', 'google-chrome');

export const findFirefox = () => process.env.FIREFOX_PATH ?? onPath('firefox-esr', 'firefox');

export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
});

/** @type {Record<string, { find: () => string | undefined, packages: string[] }>} */
const BROWSERS = {
  chromium: { find: findChromium, packages: ['chromium'] },
  firefox: { find: findFirefox, packages: ['firefox-esr'] },
  webkit: {
    find: () => onPath('xvfb-run') && onPath('WebKitWebDriver'),
    packages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
  },
};

/** @param {string[]} names */
function install(names) {
  const missing = names.filter((name) => !BROWSERS[name]?.find());
  if (!missing.length) return;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const packages = missing.flatMap((name) => BROWSERS[name]?.packages ?? []);
    execFileSync('apt-get', ['update'], { stdio: 'inherit' });
    execFileSync('apt-get', ['install', '-y', '--no-install-recommends', ...packages], { stdio: 'inherit' });
  } else if (missing.join() === 'chromium') {
    execFileSync(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium'], {
      stdio: 'inherit',
    });
  } else {
    throw new Error(`Install ${missing.join(' and ')}, or run this as root on Debian. See docs/architecture.md.`);
  }
}

if (process.argv[1] === import.meta.filename) install(process.argv.slice(2));
