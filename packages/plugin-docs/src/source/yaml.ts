import type { Problem } from '@mapdocs/core';
import { isPair, isScalar, parseDocument, visit } from 'yaml';
import { errorAt } from '../problem.ts';
import { anyOf, lineAt } from '../text.ts';

type Parsed = { value?: unknown; fault?: Problem };

/** The values of these keys are text as typed: a title of `1.10` is not the number 1.1. */
const TEXT_KEYS = new Set([
  'id',
  'slug',
  'title',
  'description',
  'keywords',
  'tags',
  'label',
  'permalink',
  'date',
  'displayed_sidebar',
  'sidebar_label',
  'sidebar_class_name',
  'pagination_label',
  'pagination_prev',
  'pagination_next',
]);

const REMEDIES: Record<string, string> = {
  DUPLICATE_KEY: 'Remove one of the two.',
  TAB_AS_INDENT: 'Indent with spaces.',
};

/** Text copied from a web page has no-break spaces, which YAML takes for letters. */
const withPlainSpaces = (text: string): string =>
  text.replace(/^[ \u00A0]*(?:-[ \u00A0]+)?(?:[\w-]+:[ \u00A0]+)?/gm, (lead) => lead.replaceAll('\u00A0', ' '));

export function parseYaml(text: string): Parsed {
  try {
    const document = parseDocument(withPlainSpaces(text), { merge: true });
    const [error] = document.errors;
    if (error) {
      const message = `${error.message.replace(/ at line \d+[^]*/, '')}.`;
      const remedy = REMEDIES[error.code] ?? 'Put quotes around a value that holds ": " or starts with a symbol.';
      const [start] = error.linePos ?? [];
      return { fault: errorAt({ line: start?.line, column: start?.col }, message, remedy) };
    }
    visit(document, {
      Scalar(position, node, ancestors) {
        const key = ancestors.findLast(isPair)?.key;
        const isText = position !== 'key' && (!key || (isScalar(key) && TEXT_KEYS.has(String(key.value))));
        if (isText && node.value !== null) node.value = node.source;
      },
    });
    const value: unknown = document.toJS();
    // An alias can make a value hold itself, and then this throws.
    JSON.stringify(value);
    return { value };
  } catch (error) {
    const message = `${(error as Error).message.split('\n')[0]}.`;
    return { fault: errorAt({}, message, 'Put quotes around a value that starts with "*", and nest less deeply.') };
  }
}

const JSON_STRING = /"(?:[^"\\\n]|\\.)*"/;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
const TRAILING_COMMA = /,(?=\s*[\]}])/;
const JSON_TOKEN = anyOf([JSON_STRING, COMMENT, TRAILING_COMMA], 'g');

/** Blanks out comments and trailing commas, so that offsets hold. Strings are matched only to be skipped. */
const toStrictJson = (text: string): string =>
  text.replace(JSON_TOKEN, (token) => (token.startsWith('"') ? token : token.replace(/[^\n]/g, ' ')));

/** Reads YAML, or JSON with the comments and trailing commas that people leave in it. */
export function parseData(text: string, file: string): Parsed {
  if (!/\.json$/i.test(file)) return parseYaml(text);
  const json = toStrictJson(text);
  try {
    return { value: json.trim() ? JSON.parse(json) : null };
  } catch (error) {
    // Docusaurus reads these files as YAML, which also takes single quotes and bare keys.
    const asYaml = /^\s*[[{]/.test(json) ? parseYaml(json) : undefined;
    if (asYaml && !asYaml.fault) return asYaml;
    // The engine's message ends in an offset or in a piece of the text, and a line number serves better.
    const { message } = error as Error;
    const reason = message.replace(/( in JSON)? at position[^]*|, (\.\.\.)?"[^]*/, '');
    const offset = /at position (\d+)/.exec(message)?.[1];
    const line = offset ? lineAt(json, Number(offset)) : asYaml?.fault?.line;
    return { fault: errorAt({ line }, `${reason}.`, 'Check its quotes, commas and brackets.') };
  }
}

/** Finds the line of a nested key. Where the text lacks the innermost keys, it gives the line of their parent. */
export function lineOfKey(text: string, keyPath: (string | number)[]): number | undefined {
  const keys = text.split('\n').map((line) => /^\s*["']?([^:"']+)/.exec(line)?.[1]?.trim());
  let line: number | undefined;
  for (const key of keyPath) {
    const index = keys.indexOf(String(key), line);
    if (index >= 0) line = index + 1;
  }
  return line;
}
