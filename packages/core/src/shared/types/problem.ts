/** Something wrong with the author's input. Errors fail the command once all of them are known; warnings do not. */
export interface Problem {
  severity: 'error' | 'warning';
  /** The fault, as a sentence. */
  message: string;
  /** What to do about it, as a sentence. */
  remedy?: string;
  /** A path, absolute or relative to the site. In a `Page`, leave it out to mean the page's own source. */
  file?: string;
  /** Lines and columns are counted from 1. */
  line?: number;
  column?: number;
  /** For a fault in options: the keys that lead to the value, such as `['redirects', 0, 'to']`. */
  key?: (string | number)[];
}
