// Writes each named code block of the manual to docs/snippets/, where the type checker and the tests use it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const pages = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];

rmSync('docs/snippets', { recursive: true, force: true });
mkdirSync('docs/snippets');
for (const page of pages) {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(tsx?|jsx?|html|css)\b *(\S*)\r?\n(.*?)^```/gms);
  for (const [, language, name, code = ''] of blocks) {
    if (!name) throw new Error(`A ${language} block in ${page} has no file name, so nothing would check it.`);
    writeFileSync(`docs/snippets/${name}`, code, { flag: 'wx' });
  }
}
