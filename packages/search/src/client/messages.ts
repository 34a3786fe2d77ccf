import type { SearchClient, SearchResult } from '../types.ts';

export type Call = {
  [Name in keyof SearchClient]: { operation: Name; args: Parameters<SearchClient[Name]> };
}[keyof SearchClient];

export type Request = Call & { id: number; indexUrl: string };

export interface Reply {
  id: number;
  result?: SearchResult;
  failure?: string;
}
