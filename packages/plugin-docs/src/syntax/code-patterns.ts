// A forgiving page takes for JavaScript only what no sentence looks like. These patterns say what that is.
import { withoutFences } from '../source/fences.ts';
import { anyOf, matchAt, optional, sequence } from '../text.ts';

const SPECIFIER_ALONE = /['"].*['"];?[ \t]*(?:$|\/[/*])/;
const DEFAULT_AND_COMMA = /[\w$]+\s*,\s*/;
const DEFAULT_NAME = /[\w$]+\s/;
const NAMESPACE = /\*\s*as\s+[\w$]+\s/;
const NAMES_IN_BRACES = /\{[^{}]*\}/;
const NAMES_FROM_SPECIFIER = sequence([
  optional(DEFAULT_AND_COMMA),
  anyOf([DEFAULT_NAME, NAMESPACE, NAMES_IN_BRACES]),
  /\s*from\s*['"]/,
]);
const IMPORT = sequence([/import\s+/, anyOf([SPECIFIER_ALONE, NAMES_FROM_SPECIFIER])]);

const VARIABLE = /(?:const|let|var)\s+(?:[\w$]+\s*=|[{[])/;
const FUNCTION = /(?:async\s+)?function\b[\s*]*[\w$]*\s*\(/;
const CLASS = /class\s+[\w$]+\s*(?:extends|\{)/;
const FUNCTION_OR_CLASS = sequence([optional(/default\s+/), anyOf([FUNCTION, CLASS])]);
const DEFAULT_COMPONENT = /default\s+(?:\(|[A-Z][\w$]*;?$)/;
const LIST_OF_NAMES = /\{[\w$\s,]*\}/;
const ALL_NAMES = /\*\s*from/;
const EXPORTED = anyOf([VARIABLE, FUNCTION_OR_CLASS, DEFAULT_COMPONENT, LIST_OF_NAMES, ALL_NAMES]);
const EXPORT = sequence([/export\s+/, EXPORTED]);

/** This matches the start of an `import` or `export` statement. */
export const MODULE = anyOf([IMPORT, EXPORT], 'my');

const COMMENT = /\/\*[^]*?\*\/\s*\}/;
const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\.)*"/;
const SINGLE_QUOTED = /'(?:[^'\\\n]|\\.)*'/;
const TEMPLATE = /`(?:[^`\\]|\\[^])*`/;
const STRING_ALONE = sequence([anyOf([DOUBLE_QUOTED, SINGLE_QUOTED, TEMPLATE]), /\s*\}/]);
const PAGE_DATA = /(?:props|frontMatter)[.?[][\w.'"]/;
const WELL_KNOWN_CALL = /require\(|new Date\(|(?:Array|JSON|Object)\.[a-z]\w*\(/;
const INVOKED_ARROW = /\(\(\)\s*=>/;
const MAPPED_LIST = /\[[^\]]*\]\s*\.map\(/;
const COMMON_CODE = anyOf([COMMENT, STRING_ALONE, PAGE_DATA, WELL_KNOWN_CALL, INVOKED_ARROW, MAPPED_LIST]);
const SCRIPT_DATA = /(?<=<script[^<>]*>\s*)\{\s*JSON\./;

/** This matches the expressions in braces that pages written for Docusaurus commonly have. */
export const EXPRESSION = anyOf([sequence([/\{\s*/, COMMON_CODE]), SCRIPT_DATA], 'y');

const OPERATOR_OR_END = /\s*[}.([?&|+*/<>=!-]/;
const NEXT_ATTRIBUTE = /\s+[\w-]+=/;

/** The group is the first name in braces. The braces hold code if the file declares that name. */
export const FIRST_NAME = sequence(
  [/\{\s*[<!(]?/, /([A-Za-z_$][\w$]*)/, anyOf([OPERATOR_OR_END, NEXT_ATTRIBUTE])],
  'y',
);

const KEYWORDS = new Set('import export from as default const let var async function class extends'.split(' '));

/** Gives the part of the statement at an offset that holds its names, if a statement starts there. */
function declarationAt(code: string, offset: number): string | undefined {
  const before = code.slice(Math.max(0, offset - 2), offset);
  const mayStart = before === '' || /[\n;]/.test(before);
  const start = mayStart ? matchAt(MODULE, code, offset)?.[0] : undefined;
  if (!start) return undefined;
  const isDestructuring = /[{[]$/.test(start);
  const declaration = isDestructuring ? code.slice(offset, code.indexOf('=', offset)) : start;
  // The specifier's words are no names.
  return declaration.replace(/['"].*/, '');
}

/** Finds the names that a file imports and exports, before it is parsed. */
export function declaredNames(text: string): Set<string> {
  if (!/^(import|export)\s/m.test(text)) return new Set();
  const code = withoutFences(text);
  const keywords = [...code.matchAll(/\b(import|export)\s/g)];
  const words = keywords.flatMap(({ index }) => declarationAt(code, index)?.match(/[\w$]+/g) ?? []);
  return new Set(words.filter((word) => !KEYWORDS.has(word)));
}
