import type { Result } from './types.ts';

/** Returns what a console would show: the program's output, and then the exception that ended it. */
export function consoleLines({ output = [], thrown }: Result): string[] {
  return thrown ? [...output, `Unhandled exception. ${thrown.type}:`, thrown.message] : output;
}
