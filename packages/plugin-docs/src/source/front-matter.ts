import type { Problem } from '@mapdocs/core';
import { LIMITS, theLimitOf } from '../limits.ts';
import { errorAt, type Place } from '../problem.ts';
import { indexOrEnd, lineAt } from '../text.ts';
import { checkKeys, type FrontMatter } from './front-matter-keys.ts';
import { fillVariables, type Variables } from './variables.ts';
import { parseYaml } from './yaml.ts';

const TOML_OPENING = /^\s*\+\+\+\n[\w-]+ *=/;
const OPENING = /^\s*---(?:ya?ml)?[ \t]*(?=\n)/;
const CLOSING = /\n(?:-{3,}|\.\.\.)[^\S\n]*(?=\n|$)/;
const LINE_WITH_KEY = /^[ \t]*["']?[\w-]+["']? *[:=]/m;
/** This matches any control character but a line end or a tab. */
const CONTROL_CHARACTER = /[^\P{Cc}\n\t]/u;

interface SplitSource {
  frontMatter: FrontMatter;
  /** The text with empty lines in place of the front matter, so that line numbers hold. */
  body: string;
  problems: Problem[];
}

function rejected(body: string, fault: string, remedy?: string, place: Place = {}): SplitSource {
  return { frontMatter: {}, body, problems: [errorAt({ line: 1, ...place }, `The front matter ${fault}`, remedy)] };
}

export function splitFrontMatter(source: string, variables: Variables = {}): SplitSource {
  const withNone = { frontMatter: {}, body: source, problems: [] };
  if (TOML_OPENING.test(source)) return rejected('', 'is TOML.', 'Write it as YAML, between two "---" lines.');
  const opening = OPENING.exec(source)?.[0];
  if (!opening) return withNone;

  const rest = source.slice(opening.length);
  const closing = CLOSING.exec(rest);
  // A page may also start with a horizontal rule, which no keys follow.
  const hasKeys = LINE_WITH_KEY.test(rest.slice(0, closing?.index ?? indexOrEnd(rest, '\n\n')));
  if (!closing && !hasKeys) return withNone;
  if ((closing?.index ?? rest.length) > LIMITS.frontMatterSize) {
    const fault = `is longer than ${theLimitOf('frontMatterSize')} characters.`;
    return rejected('', fault, 'Move the data to a JSON file, and import that.');
  }
  if (!closing) return rejected('', 'is never closed.', 'End it with a "---" line.');

  const yaml = opening.replace(/[^\n]/g, '') + rest.slice(0, closing.index);
  const body = '\n'.repeat(yaml.split('\n').length) + rest.slice(closing.index + closing[0].length);
  const control = CONTROL_CHARACTER.exec(yaml);
  if (control) {
    const place = { line: lineAt(yaml, control.index) };
    return rejected(body, 'holds an invisible control character.', 'Type the line again.', place);
  }
  const { value = null, fault } = parseYaml(fillVariables(yaml, variables));
  if (fault) {
    const { message, remedy, line = 1, column } = fault;
    return rejected(body, `is not valid YAML: ${message}`, remedy, { line, column });
  }
  if (typeof value !== 'object' || Array.isArray(value)) {
    const remedy = 'Write each line as "key: value", with a space after the colon.';
    return hasKeys ? rejected(body, 'is not a list of keys and values.', remedy) : withNone;
  }
  const problems: Problem[] = [];
  return { frontMatter: checkKeys(value ?? {}, yaml, problems), body, problems };
}
