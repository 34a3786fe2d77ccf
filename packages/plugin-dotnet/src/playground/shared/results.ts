import type { Finding } from '../../examples/types.ts';
import type { Code } from './code.ts';

/** A recorded finding has only its line. Lines and columns count from 1. */
export interface Mark extends Finding {
  column?: number;
  endLine?: number;
  endColumn?: number;
}

export interface GeneratedFile {
  name: string;
  text: string;
  /** It is generated without the example's own files too, so the example's page does not show it. */
  inherited?: boolean;
}

export interface CompileResult {
  diagnostics: Mark[];
  generated: GeneratedFile[];
  /** These lines of each file are not compiled, since a later file replaces what they declare. */
  unused?: Record<string, number[]>;
  isProgram?: boolean;
}

export interface Thrown {
  type: string;
  message: string;
}

/** An example as the site publishes it, with the result from its snapshot. */
export interface Recording {
  code: Code;
  answer?: CompileResult;
  output?: string;
  thrown?: Thrown;
}

export const ASSET_FOLDER = 'assets/playground/';

export const recordingPath = (id: string): string => `${ASSET_FOLDER}example-${id}.json`;
