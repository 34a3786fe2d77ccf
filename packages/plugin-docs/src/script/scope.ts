import type { Declaration, Expression } from 'estree';
import type { Place } from '../problem.ts';

/** A value that is known without running code. An image that is imported as a module is its URL. */
export interface Constant {
  kind: 'constant';
  value: unknown;
  isAsset?: boolean;
}

/** What a name stands for. */
export type Binding =
  | Constant
  /** `name` is `*` for the whole module. */
  | { kind: 'import'; specifier: string; name: string; place: Place }
  | { kind: 'partial'; file: string; text: string }
  /** The `declarations` of `scope` hold it. That is a partial's scope, where its export is imported. */
  | { kind: 'declared'; scope: Scope; name: string };

/** The JavaScript of the page's own file, or of one use of a partial. */
export interface Scope {
  /** The page's own scope has the index 0. */
  index: number;
  /** The absolute path of the partial. */
  partial?: string;
  bindings: Map<string, Binding>;
  declarations: Declaration[];
  /** Where the partial is used, and with which props. */
  use?: Value;
}

/** An expression that only running the page can evaluate. */
export interface Value {
  scope: Scope;
  expression: Expression;
  place: Place;
}

/** Answers what a page's JavaScript asks of the site's files. */
export interface Resolver {
  /** The text or the URL that a specifier stands for. It is undefined for code, which is left to the bundler. */
  file(specifier: string, place: Place): Constant | undefined;
  /** The specifier by which the bundler finds code. */
  code(specifier: string, place: Place): string;
  /** What `useBaseUrl` gives. */
  baseUrl(url: string, place: Place): string;
}

export const constant = (value: unknown): Constant => ({ kind: 'constant', value });

/** The registered component that a specifier such as `@theme/Tabs` stands for. */
export function registeredName(specifier: string, components: string[]): string | undefined {
  const name = /^@theme(?:-original)?\/(\w+)$/.exec(specifier)?.[1];
  return name && components.includes(name) ? name : undefined;
}
