/** One searchable place: a page, or a section of one. */
export interface SearchDocument {
  /** The page's URL. */
  u: string;
  /** The page's title, or the section's heading. */
  t: string;
  /** On a section: the page's title. */
  s?: string;
  /** On a section: its hash, with the `#`. */
  h?: string;
  /** The labels that lead to the page. */
  b: string[];
}

export type HitType = 'Title' | 'Heading' | 'Description' | 'Keywords' | 'Content';

export interface Hit {
  type: HitType;
  document: SearchDocument;
  /** The text around the match, or empty where the title says it all. */
  snippet: string;
  /** The matched words as the page spells them, in lower case: what to mark in the hit and on its page. */
  terms: string[];
}

export interface SearchResult {
  hits: Hit[];
  /** Why the syntax rejects the query. `hits` are then those of its plain words. */
  error?: string;
}

/** The worker's two operations. Both reject when a download fails. An empty `context` means everything. */
export interface SearchClient {
  fetchIndexes(versionPath: string, context: string): Promise<void>;
  search(versionPath: string, context: string, query: string, limit: number): Promise<SearchResult>;
}
