import type { SearchClient, SearchResult } from '../types.ts';

export type Call = {
  [Name in keyof SearchClient]: { operation: Name; args: Parameters<SearchClient[Name]> };
}[keyof SearchClient];

export type Request = Call & { id: number };

/** The worker's first message. The page downloads the first manifest while the worker loads, which saves a round trip. */
export interface Start {
  folder: string;
  path: string;
  content?: string;
}

export interface Reply {
  id: number;
  result?: SearchResult;
  failure?: string;
}
