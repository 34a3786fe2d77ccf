import type { Declaration, Expression } from 'estree';
import type { Place } from '../compile/compilation.ts';

/** What a name stands for. */
export type Binding =
  /** Known at build time. An image that is imported as a module is its URL. */
  | { kind: 'constant'; value: unknown; isAsset?: boolean }
  /** `name` is `*` for the whole module. */
  | { kind: 'import'; specifier: string; name: string; place: Place }
  | { kind: 'partial'; file: string; text: string }
  /** Exported by a partial, whose scope declares it. */
  | { kind: 'borrowed'; scope: Scope; name: string }
  /** By one of the scope's `declarations`. */
  | { kind: 'declared' };

/** Replaces a part of a file in the page's Markdown copy. */
export interface Edit {
  start: number;
  end: number;
  replacement: string | Scope;
}

/** The page's own file, or one use of a partial. */
export interface Scope {
  index: number;
  /** The absolute path of the partial. */
  partial?: string;
  text: string;
  bindings: Map<string, Binding>;
  declarations: Declaration[];
  /** The scopes of the partials whose exports it imports, by specifier. */
  lenders?: Map<string, Scope>;
  /** The index of the value that holds a partial's props, unless they are a constant. */
  propsValue?: number;
  edits: Edit[];
}

/** An expression that only running the page can evaluate. */
export interface Value {
  scope: Scope;
  expression: Expression;
  place: Place;
}

export const constant = (value: unknown): Binding => ({ kind: 'constant', value });
