import type { Problem } from '@mapdocs/core';
import { isPair, isScalar, parseDocument, visit } from 'yaml';

export type Parsed = { value: unknown; fault?: undefined } | { value?: undefined; fault: Omit<Problem, 'severity'> };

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
      return { fault: { message, remedy, line: error.linePos?.[0].line, column: error.linePos?.[0].col } };
    }
    visit(document, {
      Scalar(position, node, ancestors) {
        const key = ancestors.findLast(isPair)?.key;
        const isText = position !== 'key' && (!key || (isScalar(key) && TEXT_KEYS.has(String(key.value))));
        if (isText && node.value !== null) node.value = node.source;
      },
    });
    const value: unknown = document.toJS();
    // An alias can make a value hold itself.
    JSON.stringify(value);
    return { value };
  } catch (error) {
    const message = `${(error as Error).message.split('\n')[0]}.`;
    return { fault: { message, remedy: 'Put quotes around a value that starts with "*", and nest less deeply.' } };
  }
}

/** JSON, with the comments and trailing commas that people leave in it, or YAML. */
export function parseData(text: string, file: string): Parsed {
  if (!/\.json$/i.test(file)) return parseYaml(text);
  const json = text.replace(/("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?\*\/|,(?=\s*[\]}])/g, (all, string?: string) =>
    string ? all : all.replace(/[^\n]/g, ' '),
  );
  try {
    return { value: json.trim() ? JSON.parse(json) : null };
  } catch (error) {
    // Docusaurus reads these files as YAML, which also takes single quotes and bare keys.
    const asYaml = /^\s*[[{]/.test(json) ? parseYaml(json) : undefined;
    if (asYaml && !asYaml.fault) return asYaml;
    const message = `${(error as Error).message.replace(/( in JSON)? at position[^]*|, (\.\.\.)?"[^]*/, '')}.`;
    const offset = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = offset ? json.slice(0, Number(offset)).split('\n').length : asYaml?.fault.line;
    return { fault: { line, message, remedy: 'Check its quotes, commas and brackets.' } };
  }
}

export function lineOfKey(source: string, key: string): number | undefined {
  return source.split('\n').findIndex((line) => /^\s*["']?([^:"']+)/.exec(line)?.[1]?.trim() === key) + 1 || undefined;
}
