import type { Code } from '../../shared/code.ts';
import type { Labels } from '../../shared/labels.ts';
import type { CompileResult, Thrown } from '../../shared/results.ts';

/** Why there is no result: one of our own sentences, or the compiler's. */
export type Failure = { label: keyof Labels; values?: Record<string, number> } | { text: string };

export interface Checked {
  code: Code;
  answer?: CompileResult;
  failure?: Failure;
}

export interface Run {
  status: 'queued' | 'running' | 'ended';
  output: string;
  thrown?: Thrown;
  failure?: Failure;
}

export interface SessionState {
  phase: 'waiting' | 'downloading' | 'starting' | 'ready' | 'downloadFailed' | 'startFailed';
  /** The bytes that have been downloaded. */
  loaded: number;
  /** The latest result, which may be that of earlier code. */
  checked?: Checked;
  run?: Run;
}
