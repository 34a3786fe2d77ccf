import { nearest, type Problem } from '@mapdocs/core';

type SourceLocation = Pick<Problem, 'file' | 'line'>;

/** Stops the work on one example, or one command, with a problem that the author can mend. */
export class Fault extends Error {
  readonly problem: Problem;

  constructor(message: string, remedy: string, location: SourceLocation = {}) {
    super(message);
    this.problem = error(message, remedy, location);
  }
}

export function error(message: string, remedy: string, { file, line }: SourceLocation = {}): Problem {
  return { severity: 'error', message, remedy, file, line };
}

export function warning(message: string, remedy: string, location?: SourceLocation): Problem {
  return { ...error(message, remedy, location), severity: 'warning' };
}

/** Returns the problem of a `Fault`, at `location` unless it has its own. Any other error is a bug, and is rethrown. */
export function problemOf(thrown: unknown, location: SourceLocation = {}): Problem {
  if (!(thrown instanceof Fault)) throw thrown;
  return thrown.problem.file ? thrown.problem : { ...thrown.problem, file: location.file, line: location.line };
}

/** Ignores a `Fault`. A faulty snapshot is reported once, with the routes, and not again by each page that reads it. */
export function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Fault) return fallback;
    throw thrown;
  }
}

export function didYouMean(word: string, candidates: Iterable<string>, otherwise: string): string {
  const match = nearest(word, candidates);
  return match ? `Did you mean "${match}"?` : otherwise;
}
