// Finds the browsers that the tests use. Run as a script, it installs those that it is given and cannot find.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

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

/** The conda environment that holds the oldest Firefox that we support, and its driver. */
export const OLD_FIREFOX = resolve(import.meta.dirname, '../node_modules/.cache/firefox-115');

/**
 * @param {string} command
 * @param {string[]} args
 */
const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit' });

function installOldFirefox() {
  if (!onPath('micromamba')) {
    throw new Error('Firefox 115 comes from conda-forge. Put micromamba (https://mamba.readthedocs.io) on the PATH.');
  }
  run('micromamba', 'create', '-y', '-q', '-p', OLD_FIREFOX, '-c', 'conda-forge', 'firefox=115', 'geckodriver');
}

/** @type {Record<string, { find: () => unknown, packages: string[] }>} */
const BROWSERS = {
  chromium: { find: findChromium, packages: ['chromium'] },
  firefox: { find: findFirefox, packages: ['firefox-esr'] },
  webkit: {
    find: () => onPath('xvfb-run') && onPath('WebKitWebDriver'),
    packages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
  },
  // The packages are the system's libraries that conda-forge's build loads.
  'firefox-115': {
    find: () => existsSync(`${OLD_FIREFOX}/bin/geckodriver`),
    packages: ['libasound2', 'libdbus-glib-1-2', 'libgtk-3-0', 'libx11-xcb1', 'libxtst6'],
  },
};

/** @param {string[]} names */
function install(names) {
  const missing = names.filter((name) => !BROWSERS[name]?.find());
  if (!missing.length) return;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const packages = missing.flatMap((name) => BROWSERS[name]?.packages ?? []);
    run('apt-get', 'update');
    run('apt-get', 'install', '-y', '--no-install-recommends', ...packages);
  } else if (missing.join() === 'chromium') {
    run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium');
  } else if (missing.join() !== 'firefox-115') {
    throw new Error(`Install ${missing.join(' and ')}, or run this as root on Debian. See docs/architecture.md.`);
  }
  if (missing.includes('firefox-115')) installOldFirefox();
}

if (process.argv[1] === import.meta.filename) install(process.argv.slice(2));
