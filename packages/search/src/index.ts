export { buildIndex } from './indexing/build-index.ts';
export { createSearch } from './query/create-search.ts';
export type * from './types.ts';
