import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: { include: ['{src,demo,docs}/**/*.test.ts'], testTimeout: 30_000 },
});
