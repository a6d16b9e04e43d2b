// Builds dist/: a module for each source file, and the single-file build.
import { buildSync, transformSync } from 'esbuild';
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const ELEMENT = 'dist/element';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });

// An app's minifier leaves the text of a template alone.
for (const file of readdirSync(ELEMENT, { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('.js')) continue;
  const minified = readFileSync(`${ELEMENT}/${file}`, 'utf8')
    .replace(/(?<=css ?`)[^`]+/, (css) =>
      transformSync(css, { loader: 'css', minify: true, charset: 'utf8' }).code.trim(),
    )
    .replace(/(?<=html ?`)[^`]+/g, (html) => html.replace(/\n\s*/g, ' '));
  writeFileSync(`${ELEMENT}/${file}`, minified);
}

buildSync({
  entryPoints: ['dist/cdn.js'],
  outfile: 'dist/cdn.js',
  allowOverwrite: true,
  bundle: true,
  minify: true,
  format: 'esm',
  // Full zod is four times the size and probes for `eval`. Only SDK helpers need it, and they come with a bundler.
  alias: { 'zod/v4': 'zod/mini' },
});
