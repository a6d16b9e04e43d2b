import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Vite applies the paths of tsconfig.json only to the files that it includes, and tests are not among them.
  resolve: {
    alias: [
      { find: /^todo-panel$/, replacement: '/src/index.ts' },
      { find: /^todo-panel\/(.+)/, replacement: '/src/adapters/$1.ts' },
    ],
  },
  test: { include: ['{src,demo,docs}/**/*.test.ts'], testTimeout: 60_000 },
});
