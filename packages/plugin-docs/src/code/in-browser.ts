// This module is bundled for the browser, where it colours the code blocks that React components draw.
import type { CodeBlockProps } from '../types/components.ts';
import { describeBlock } from './block.ts';
import type { ImportSyntax } from './grammars.ts';
import { highlight } from './highlight.ts';

/** Each is a file of the site, so these are the common ones and not all 290. */
const SYNTAXES: Record<string, () => ReturnType<ImportSyntax>> = {
  bash: () => import('refractor/bash'),
  c: () => import('refractor/c'),
  cpp: () => import('refractor/cpp'),
  csharp: () => import('refractor/csharp'),
  css: () => import('refractor/css'),
  docker: () => import('refractor/docker'),
  fsharp: () => import('refractor/fsharp'),
  go: () => import('refractor/go'),
  graphql: () => import('refractor/graphql'),
  ini: () => import('refractor/ini'),
  java: () => import('refractor/java'),
  javascript: () => import('refractor/javascript'),
  json: () => import('refractor/json'),
  jsx: () => import('refractor/jsx'),
  kotlin: () => import('refractor/kotlin'),
  markdown: () => import('refractor/markdown'),
  markup: () => import('refractor/markup'),
  php: () => import('refractor/php'),
  powershell: () => import('refractor/powershell'),
  python: () => import('refractor/python'),
  ruby: () => import('refractor/ruby'),
  rust: () => import('refractor/rust'),
  scss: () => import('refractor/scss'),
  sql: () => import('refractor/sql'),
  swift: () => import('refractor/swift'),
  toml: () => import('refractor/toml'),
  tsx: () => import('refractor/tsx'),
  typescript: () => import('refractor/typescript'),
  yaml: () => import('refractor/yaml'),
};

const importCommon: ImportSyntax = (name) => SYNTAXES[name]?.() ?? Promise.reject(new Error(`No grammar for ${name}.`));

/** `meta` is what would follow the language on a fence. */
export default async function describeCode(code: string, language?: string, meta?: string): Promise<CodeBlockProps> {
  const block = describeBlock(code.replace(/\r?\n$/, ''), language, meta);
  return { ...block, lines: await highlight(block.lines, block.language, importCommon) };
}
