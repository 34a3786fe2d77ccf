import type { Meta } from './meta.ts';
import type { SourceFile } from './source-files.ts';

/** A block or a shared file. */
export interface Unit {
  name: string;
  shared: boolean;
  files: SourceFile[];
}

/** Examples with the same setup share one run of MSBuild. */
export interface Setup {
  packages: string[];
  properties: Record<string, string>;
}

/** What is compiled into one assembly. Its own unit comes last, and has no name. */
export interface Assembly extends Setup {
  name: string;
  usings: string[];
  units: Unit[];
  /** The direct and indirect references, each after those that it needs. */
  references: Assembly[];
}

export interface Example {
  file: string;
  line: number;
  meta: Meta;
  assembly: Assembly;
  /** A hash of all that the result depends on, apart from the library. Snapshots store results under it. */
  key: string;
}

export interface Finding {
  id: string;
  severity: 'error' | 'warning' | 'info';
  message: string;
  /**
   * The example's own file is named as `Program.cs`, and another unit's as `shop/shop.cs`. A finding in generated code
   * has no file.
   */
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
