// Installs the dependencies of each given folder, unless they are newer than its lockfile.
// The SDKs of sdks/, a workspace, go to the root's node_modules as well, unless `--without-sdks` is given.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({ options: { 'without-sdks': { type: 'boolean' } }, allowPositionals: true });

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const cwd of positionals.length ? positionals : ['.']) {
  const withSdks = cwd === '.' && !values['without-sdks'];
  const lacksSdks = withSdks && !existsSync('node_modules/todo-panel-sdks');
  const isStale = changedAt(`${cwd}/node_modules/.package-lock.json`) < changedAt(`${cwd}/package-lock.json`);
  if (!isStale && !lacksSdks) continue;

  const workspaces = withSdks ? '--workspaces --include-workspace-root' : '';
  // Nothing here needs an install script, and one in the benchmark's rivals sends telemetry.
  // Some SDKs ask for Node 22 and pass the tests on 20, so npm's warnings are left out.
  const flags = '--ignore-scripts --include=dev --no-audit --no-fund --loglevel=error';
  execSync(`npm ci ${flags} ${workspaces}`, { cwd, stdio: 'inherit' });
}
