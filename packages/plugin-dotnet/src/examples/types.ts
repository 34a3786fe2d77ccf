import type { Meta } from './meta.ts';
import type { SourceFile } from './source-files.ts';

/** A block or a shared file. */
export interface Unit {
  name: string;
  shared: boolean;
  files: SourceFile[];
}

/** What takes an MSBuild run to work out. */
export interface Setup {
  packages: string[];
  properties: Record<string, string>;
}

/** What is compiled into one assembly. Its own unit comes last, and has no name. */
export interface Assembly extends Setup {
  name: string;
  usings: string[];
  units: Unit[];
  /** All of them, each after those that it needs. */
  references: Assembly[];
}

export interface Example {
  file: string;
  line: number;
  meta: Meta;
  assembly: Assembly;
  /** A hash of all that the result depends on, but for the library. */
  key: string;
}

export interface Finding {
  id: string;
  severity: 'error' | 'warning' | 'info';
  message: string;
  /** `Program.cs` for one of the example's files, `shop/shop.cs` for another unit's. Absent in generated code. */
  file?: string;
  line?: number;
}

/** What the compiler and the run gave, whether or not the author expected it. Text is stored line by line. */
export interface Result {
  diagnostics?: Finding[];
  generated?: Record<string, string[]>;
  /** The shared types in use, each as `shop/shop.cs:3-12`. */
  types?: string[];
  output?: string[];
  thrown?: { type: string; message: string };
}

export interface ExamplesSnapshot {
  library: string;
  examples: Record<string, Result>;
}
