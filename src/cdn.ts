// The entry of the single-file build.
export * from './index.ts';
export * from './element/index.ts';
