const presets = [
  ['@babel/preset-env', { targets: { node: 'current' } }],
  ['@babel/preset-react', { runtime: 'automatic' }],
  '@babel/preset-typescript',
];

export default {
  testEnvironment: 'jsdom',
  testMatch: ['**/*.jest.tsx'],
  transform: { '\\.[jt]sx?$': ['babel-jest', { presets }] },
  // These are published as ES modules only.
  transformIgnorePatterns: ['/node_modules/(?!todo-panel|lit|@lit)'],
};
