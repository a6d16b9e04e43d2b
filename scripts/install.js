// Installs the dependencies of each given folder, unless they are newer than its lockfile.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const cwd of process.argv.length > 2 ? process.argv.slice(2) : ['.']) {
  if (changedAt(`${cwd}/node_modules/.package-lock.json`) >= changedAt(`${cwd}/package-lock.json`)) continue;
  // Nothing here needs an install script, and one in the benchmark's rivals sends telemetry.
  execSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund', { cwd, stdio: 'inherit' });
}
