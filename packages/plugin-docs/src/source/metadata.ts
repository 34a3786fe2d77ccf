/// <reference lib="es2024.string" />
// Routes need the title and the description of every page before any is compiled, so these are found without a parse.
import type { Problem } from '@mapdocs/core';
import { LIMITS } from '../limits.ts';
import { anyOf, indexOrEnd } from '../text.ts';
import { withoutFences } from './fences.ts';
import type { FrontMatter } from './front-matter-keys.ts';
import { splitFrontMatter } from './front-matter.ts';
import { plainText } from './plain-text.ts';
import { fillVariables, type Variables } from './variables.ts';

export interface Metadata {
  frontMatter: FrontMatter;
  /** From the front matter, or else from the page's `# Heading`. */
  title?: string;
  /** From the front matter, or else the start of the first paragraph. */
  description?: string;
  problems: Problem[];
}

const DESCRIPTION_LENGTH = 200;
/** The first paragraphs are nearly always enough, so the short search comes first. Both count characters. */
const SHORT_SEARCH = 100;
const LONG_SEARCH = 10_000;

const HEADING = /^[ \t]*(?<hashes>#{1,6})[ \t]+(?<atx>.+)|^(?<setext>\S.*)\n(?<underline>=+|-+)[ \t]*$/m;
/** A block that is indented is the rest of an export or an element, which can hold empty lines. */
const BLOCK = /^\S.*(?:\n.*\S.*)*/gm;
const NOT_PROSE = anyOf([
  /^(?:import|export)\s/,
  /^[<{|)}\]]/, // A tag, an expression, a table, or the end of some JavaScript.
  /^[-*_=]{3}/, // A rule.
  /^\[[^\]]+\]:/, // A link's definition.
  /^\$\$/, // A formula.
]);
const HEADING_OR_ADMONITION = /^(#{1,6}\s|:::|> ?\[!\w+\]).*|^.*\n[=-]+$/gm;
const QUOTE_AND_LIST_MARKS = /^(?:> ?|\s*[-*+] |\s*\d+\. )+/gm;
/** Inline code is matched too, so that a comment within it stays. */
const CODE_OR_COMMENT = /(?<code>`.*?`)|<!--[^]*?(?:-->|$)|\{\/\*[^]*?(?:\*\/\}|$)/g;
/** An author's component may not show what it holds, so that does not describe the page. */
const AUTHORS_COMPONENT = /^<(?!Tabs|Admonition|Details)([A-Z][\w.]*)\b[^]*?^<\/\1>/gm;

function findTitle(prose: string): string | undefined {
  const { hashes, atx, setext = '', underline } = HEADING.exec(prose)?.groups ?? {};
  const isLevelOne = hashes === '#' || underline?.startsWith('=');
  if (!isLevelOne) return undefined;
  const markdown = atx?.replace(/\s#+\s*$/, '') ?? setext;
  return plainText(markdown.slice(0, 1000)) || undefined;
}

function shorten(text: string): string {
  if (text.length <= DESCRIPTION_LENGTH) return text;
  const wholeWords = text.slice(0, DESCRIPTION_LENGTH).replace(/\s+\S*$/, '');
  return `${wholeWords.toWellFormed()}…`;
}

function findExcerpt(prose: string): string | undefined {
  for (const [block] of prose.replace(AUTHORS_COMPONENT, '').matchAll(BLOCK)) {
    if (NOT_PROSE.test(block)) continue;
    const text = plainText(block.slice(0, 1000).replace(HEADING_OR_ADMONITION, '').replace(QUOTE_AND_LIST_MARKS, ''));
    if (text) return shorten(text);
  }
  return undefined;
}

/** A string that is cut from the page would keep all of it in memory for the whole build. */
const copyOf = (text?: string): string | undefined => text && Buffer.from(text.trim()).toString();

export function readMetadata(text: string, variables: Variables): Metadata {
  const { frontMatter, body, problems } = splitFrontMatter(text.slice(0, LIMITS.frontMatterSize * 2), variables);
  let { title, description } = frontMatter;
  // A short search could end within a component, and take its content for the page's own.
  const hasComponent = /^<[A-Z]/m.test(body);
  for (const length of hasComponent ? [LONG_SEARCH] : [SHORT_SEARCH, LONG_SEARCH]) {
    if (title !== undefined && description !== undefined) break;
    const end = Math.min(indexOrEnd(body, '\n\n', length), length + LONG_SEARCH);
    const prose = withoutFences(fillVariables(body.slice(0, end), variables)).replace(CODE_OR_COMMENT, '$<code>');
    title ??= findTitle(prose);
    description ??= findExcerpt(prose);
  }
  return { frontMatter, title: copyOf(title), description: copyOf(description), problems };
}
