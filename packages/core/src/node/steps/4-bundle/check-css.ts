import { transform } from 'lightningcss';
import type { Plugin } from 'vite';
import type { Problem } from '../../../shared/types/problem.ts';
import { readIfPresent } from '../../util/files.ts';

/** The minifier sees all stylesheets as one, so it cannot say where a fault is. This gives it one file at a time. */
export function checkCss(problems: Problem[]): Plugin {
  return {
    name: 'mapdocs:check-css',
    transform: {
      filter: { id: { include: /\.(s?css|sass|less)$/, exclude: /node_modules/ } },
      handler(code, file) {
        try {
          transform({ filename: file, code: Buffer.from(code) });
          return undefined;
        } catch (error) {
          const { message, loc } = error as Error & { loc?: { line: number } };
          // Imports and preprocessors have run by now, and may have moved the lines.
          const lineIn = (text = '') => text.split('\n')[(loc?.line ?? 0) - 1];
          const line = lineIn(code) === lineIn(readIfPresent(file)?.toString()) ? loc?.line : undefined;
          const remedy = 'Look for a missing or stray brace at this place or before it.';
          problems.push({ severity: 'error', file, line, message: `This CSS cannot be read: ${message}.`, remedy });
          return '';
        }
      },
    },
  };
}
