// The packed package in apps of its own, each installed outside the repository.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { serveFolder } from './support/serve.ts';
import { expect, expectAccessible, expectMarks, rowsOf, test } from './support/test.ts';

const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NO_COLOR: '1', FORCE_COLOR: undefined };
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
let root;
let tarball;

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'todo-panel-apps-'));
  run('.', 'npm', 'pack', '--pack-destination', root);
  tarball = join(root, readdirSync(root)[0]);
});
test.afterAll(() => rmSync(root, { recursive: true, force: true }));

function install(app, ...packages) {
  const folder = mkdtempSync(join(root, 'app-'));
  if (app) cpSync(`e2e/apps/${app}`, folder, { recursive: true });
  else writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', ...packages);
  if (app) run(folder, 'npm', 'run', 'build');
  return folder;
}

async function expectLivePanel(page, url) {
  await page.goto(url);
  await expectMarks(page, '>.');
  await page.getByText('Advance').click();
  await expectMarks(page, 'x>');
}

for (const source of ['a tarball', 'a git URL']) {
  test(`installs from ${source}, then runs and type-checks with no React and no SDK`, () => {
    const folder = install(undefined, source === 'a tarball' ? tarball : `git+file://${resolve('.')}`);
    const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports).filter(
      (entry) => !/json|react|cdn/.test(entry),
    );
    const program = `${entries.map((entry) => `import 'todo-panel${entry.slice(1)}';`).join('\n')}
      import { createTodoTool } from 'todo-panel';
      console.log(createTodoTool().execute([]).ok);`;
    writeFileSync(
      `${folder}/main.ts`,
      `${program}\nexport const collapse = () => (document.createElement('todo-panel').collapsed = true);`,
    );
    run(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'main.ts');
    expect(run(folder, process.execPath, 'main.js')).toBe('true\n');
    expect(readdirSync(`${folder}/node_modules`)).not.toContain('react');
  });
}

test('runs in plain HTML with one script tag', async ({ page }) => {
  const folder = install(undefined, tarball);
  cpSync('docs/snippets/plain.html', `${folder}/index.html`);
  const { url, close } = await serveFolder(folder);
  await page.goto(url);
  await expect(rowsOf(page)).toHaveText(['Say hello']);
  await close();
});

const react = (major) => ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${major}`);

for (const [name, app, packages] of [
  ['React 18', 'react', react(18)],
  ['React 19', 'react', react(19)],
  ['Vue', 'vue', []],
  ['Svelte', 'svelte', []],
] as const) {
  test(`runs in ${name}`, async ({ page }) => {
    const { url, close } = await serveFolder(`${install(app, tarball, ...packages)}/dist`);
    await expectLivePanel(page, url);
    if (app === 'react') {
      await expect(page.getByRole('heading')).toContainText(name);
      await expect(page.locator('em:visible')).toHaveText(['Pack', 'Ship']);
    }
    await close();
  });
}

/** Runs a server's script in an app's folder while `use` has its address. */
async function withServer(cwd, args, use) {
  const server = spawn(process.execPath, args, { cwd, env });
  try {
    let url;
    for await (const line of createInterface(server.stdout)) if ((url = /http:\/\/127[\d.:]+/.exec(line)?.[0])) break;
    await use(url);
  } finally {
    server.kill();
  }
}

test('runs in Next.js, rendered on the server', async ({ page, request }) => {
  const start = ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1', '-p', '0'];
  await withServer(install('next', tarball), start, async (url) => {
    expect(await (await request.get(url)).text()).toContain('<li>Pending: Ship</li>');
    await expectLivePanel(page, url);
  });
});

test.describe('a chat app with Tailwind, shadcn and useChat', () => {
  const PREVIEW = ['node_modules/vite/bin/vite.js', 'preview', '--host', '127.0.0.1', '--port', '0'];
  let folder;

  test.beforeAll(() => {
    folder = install('shadcn', tarball);
    cpSync('docs/snippets/your-plan.test.tsx', `${folder}/src/your-plan.test.tsx`);
  });

  for (const runner of ['jsdom', 'happy-dom', 'jest']) {
    test(`passes its own tests in ${runner}, with no warning`, () => {
      const { status, stdout, stderr } = spawnSync('npm', ['run', `test:${runner}`], {
        cwd: folder,
        env,
        encoding: 'utf8',
      });
      expect(status, stdout + stderr).toBe(0);
      expect(stdout + stderr).not.toMatch(/not wrapped in act|not implemented|console\.error/i);
    });
  }

  for (const theme of ['light', 'dark']) {
    test(`shows two chats' plans, in ${theme}`, async ({ page }) => {
      const plan = page.getByRole('region', { name: 'Plan' });
      const cards = page.getByRole('region', { name: 'Transcript' }).getByRole('button');
      const press = (name) => page.getByRole('button', { name, exact: true }).click();

      async function ask(text) {
        await page.getByLabel('Message').fill(text);
        await press('Send');
      }

      await withServer(folder, PREVIEW, async (url) => {
        await page.goto(url);
        if (theme === 'dark') await press('Theme');
        await ask('Add a dark mode');
        await expect(cards).toHaveAttribute('aria-expanded', 'false');
        await expect(plan.locator('code')).toHaveText(['theme.css', 'header.tsx']);

        await press('Flaky test');
        await expect(plan).toBeHidden();
        await ask('Why does the checkout test fail?');
        await expect(plan).toContainText(/--repeat 200[1-9]\d* s/);
        await expectAccessible(page);
        await page.screenshot({ path: test.info().outputPath(`${theme}.png`) });

        await press('Stop');
        await expect(plan.getByText('Reproduce the failure')).toBeVisible();
        await press('Clear');
        await expect(plan).toBeHidden();
        await expect(cards).toHaveCount(1);

        await press('Dark mode');
        await expect(plan.getByText('Add a dark palette')).toBeVisible();
      });
    });
  }
});
