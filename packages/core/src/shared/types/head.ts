/** An element of a page's `<head>`. */
export interface HeadTag {
  tagName: string;
  attributes?: Record<string, string | boolean | undefined>;
  /** It is written as it is. The Content-Security-Policy admits a script's code by its hash. */
  innerHTML?: string;
}

/** Further sources for the directives that pages restrict. Keywords keep their quotes: `"'wasm-unsafe-eval'"`. */
export interface ContentSecurityPolicy {
  /** It governs workers too. */
  'script-src'?: string[];
  'object-src'?: string[];
  'base-uri'?: string[];
}
