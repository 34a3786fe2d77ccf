import type { Example } from '../../examples/types.ts';
import type { Options } from '../../options.ts';
import type { Gaps } from '../build/survey.ts';
import { lengthOf, MAX_CODE_LENGTH, type Code, type Project } from '../shared/code.ts';
import { applyProperties } from '../shared/properties.ts';

const IMPLICIT_USINGS = [
  'System',
  'System.IO',
  'System.Linq',
  'System.Net.Http',
  'System.Threading',
  'System.Threading.Tasks',
  'System.Collections.Generic',
];

/** These call on the SDK's own generators, which the playground leaves out. */
const GENERATED_BY_SDK = ['GeneratedRegex', 'JsonSerializable'];

const LINE_COMMENT = /\/\/.*/g;
const DECLARED_TYPE = /(?<=\b(?:class|record|struct|enum|interface)\s+)\w+/g;
const DOTTED_NAME = /\w+(\.\w+)+/g;

/** This goes by names alone, since no compiler is at hand. In doubt, an example gets no button. */
function missingName({ files, usings }: Project, gaps: Gaps): string | undefined {
  const text = files.map((file) => file.text.replace(LINE_COMMENT, '')).join('\n');
  const words = new Set(text.match(/\w+/g));
  const declared = new Set(text.match(DECLARED_TYPE));
  const mentioned = [...usings, ...(text.match(DOTTED_NAME) ?? [])];
  const isMentioned = (namespace: string): boolean => mentioned.some((name) => `${name}.`.startsWith(`${namespace}.`));

  const types = Object.entries(gaps.missingTypes)
    .filter(([namespace]) => IMPLICIT_USINGS.includes(namespace) || isMentioned(namespace))
    .flatMap(([, names]) => names);
  const isUsed = (name: string): boolean =>
    [name, name.replace(/Attribute$/, '')].some((word) => words.has(word) && !declared.has(word));
  return gaps.missingNamespaces.find(isMentioned) ?? [...types, ...GENERATED_BY_SDK].find(isUsed);
}

/** Says why an example cannot work in the playground, as the end of a sentence, or returns undefined if it can. */
export function findObstacle({ assembly }: Example, code: Code, options: Options, gaps: Gaps): string | undefined {
  const packages = [assembly, ...assembly.references].flatMap((project) => project.packages);
  const foreign = packages.find((name) => !options.examples.packages.includes(name));
  if (foreign) return `it needs the package ${foreign}`;
  if (lengthOf(code) > MAX_CODE_LENGTH) return `it has more than ${MAX_CODE_LENGTH} characters`;
  if (!code.at(-1)?.files.some((file) => file.unit === '')) return 'it has no code of its own';
  for (const project of code) {
    if (!applyProperties([], project.properties)) return 'its MSBuild properties need MSBuild';
    const name = missingName(project, gaps);
    if (name) return `it uses ${name}, which the playground lacks`;
  }
  return undefined;
}
