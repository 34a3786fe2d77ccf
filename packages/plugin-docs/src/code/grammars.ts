import { refractor, type Syntax } from 'refractor/core';
import { getOrCreate, keysByWord } from '../collections.ts';

export type Grammar = (typeof refractor.languages)[string];

/** Finding an alias in refractor would mean loading all of its 290 languages. */
const ALIASES = keysByWord({
  bash: 'sh shell zsh console terminal shellscript',
  batch: 'bat cmd',
  cpp: 'c++ cc hpp',
  csharp: 'cs c# dotnet csx cake',
  cshtml: 'razor',
  docker: 'dockerfile',
  fsharp: 'fs f#',
  go: 'golang',
  graphql: 'gql',
  haskell: 'hs',
  hcl: 'tf terraform',
  ignore: 'gitignore',
  ini: 'env dotenv cfg conf',
  javascript: 'js mjs cjs',
  json: 'jsonc jsonl webmanifest',
  kotlin: 'kt kts',
  latex: 'tex',
  makefile: 'make',
  markdown: 'md mdx',
  markup: 'xml svg xaml axaml csproj msbuild xsd xslt rss html vue svelte',
  objectivec: 'objc objective-c',
  powershell: 'ps ps1 pwsh posh',
  protobuf: 'proto',
  python: 'py',
  ruby: 'rb',
  rust: 'rs',
  sql: 'tsql mysql postgresql',
  typescript: 'ts mts',
  'visual-basic': 'vb vba',
  yaml: 'yml',
});

export type ImportSyntax = (name: string) => Promise<{ default: Syntax }>;

const importAny: ImportSyntax = (name) => import(/* @vite-ignore */ `refractor/${name}`);

async function load(name: string, embedded: string[], importSyntax: ImportSyntax): Promise<Grammar | undefined> {
  // These two modules of refractor are no languages.
  if (name === 'core' || name === 'all' || !/^[a-z\d-]+$/.test(name)) return undefined;
  const syntaxes = await Promise.all([name, ...embedded].map(importSyntax)).catch(() => []);
  // Some grammars alter others. Each starts from an empty registry, or a page's colours would depend on which pages
  // its worker had compiled before.
  const { languages } = refractor;
  for (const key of Object.keys(languages)) if (typeof languages[key] === 'object') delete languages[key];
  for (const syntax of syntaxes) refractor.register(syntax.default);
  return syntaxes.length > 0 ? languages[name] : undefined;
}

const grammars = new Map<string, Promise<Grammar | undefined>>();

/** The grammar is undefined for an unknown language. */
export function grammarFor(language: string, importSyntax = importAny): Promise<Grammar | undefined> {
  const embedded = /^(html|vue|svelte)$/.test(language) ? ['css', 'javascript'] : [];
  return getOrCreate(grammars, language, () => load(ALIASES.get(language) ?? language, embedded, importSyntax));
}

export interface Token {
  type: string;
  alias?: string | string[];
  content: Tokens;
}

export type Tokens = string | Token | Tokens[];

/** refractor inherits this method from Prism, and leaves it out of its types. */
export const tokenize = (code: string, grammar: Grammar): Tokens =>
  (refractor as unknown as { tokenize(code: string, grammar: Grammar): Tokens }).tokenize(code, grammar);
