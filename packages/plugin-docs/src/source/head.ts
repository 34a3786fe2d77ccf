/// <reference lib="es2024.string" />
import type { Problem } from '@mapdocs/core';
import { decodeHTMLStrict } from 'entities/decode';
import { LIMITS } from '../limits.ts';
import { withoutFences } from './fences.ts';
import { splitFrontMatter, type FrontMatter } from './front-matter.ts';
import { fillVariables, type Variables } from './variables.ts';

/** What routes need to know of a page. It is found without a parse. */
export interface Head {
  frontMatter: FrontMatter;
  /** From the front matter, or else from the page's `# Heading`. */
  title?: string;
  /** From the front matter, or else the start of the first paragraph. */
  description?: string;
  problems: Problem[];
}

const DESCRIPTION_LENGTH = 200;
/** How far into the body to look. The first paragraphs are nearly always enough. */
const REACHES = [100, 10_000] as const;

/** A line or two of Markdown as plain text. Like the parser, it keeps a tag that has no partner, as in `List<T>`. */
export function plainText(markdown: string): string {
  if (!/[`\\*_~[<{&]/.test(markdown)) return markdown.replace(/\s+/g, ' ').trim();
  const literals: string[] = [];
  const keep = (literal: string) => `\uFDD0${literals.push(literal) - 1}\uFDD1`;
  return markdown
    .replace(/\\([!-/:-@[-`{-~])|(`+)([^]+?)\2/g, (_, char?: string, _marks?: string, code = '') =>
      keep(char ?? code.trim()),
    )
    .replace(/\{#[^}]*\}\s*$|!\[[^\]]*\]\([^)]*\)|\[\^[^\]]+\]/g, '')
    .replace(/\[([^\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])/g, '$1')
    .replace(/<(https?:[^>\s]+)>/g, (_, url: string) => keep(url))
    .replace(/<(?:br|img)\b[^>]*>|<[a-z][\w.]*(?:\s[^<>]*)?\/>/gi, ' ')
    .replace(/<\/?([a-z][\w.]*)(?:\s[^<>]*)?>/gi, (tag, name: string) => (markdown.includes(`</${name}>`) ? '' : tag))
    .replace(/(\*{1,3}|~~)(?=\S)([^]*?\S)\1/g, '$2')
    .replace(/(?<![\p{L}\d_])(_{1,3})(?=\S)([^]*?\S)\1(?![\p{L}\d_])/gu, '$2')
    .replace(/&#?\w+;/g, (entity) => decodeHTMLStrict(entity))
    .replace(/\uFDD0(\d+)\uFDD1/g, (_, index: string) => literals[Number(index)]!)
    .replace(/\s+/g, ' ')
    .trim();
}

const HEADING = /^[ \t]*(#{1,6})[ \t]+(.+)|^(\S.*)\n(=+|-+)[ \t]*$/m;
const NOT_PROSE = /^\s*(?:(?:import|export)\s|[<{|]|[-*_=]{3}|\[[^\]]+\]:|\$\$)/;

/** An author's component may not show what it holds, so that does not describe the page. */
const IN_A_COMPONENT = /^<(?!Tabs|Admonition|Details)([A-Z][\w.]*)\b[^]*?^<\/\1>/gm;

function findTitle(prose: string): string | undefined {
  const [, hashes, atx, setext, underline] = HEADING.exec(prose) ?? [];
  if (hashes !== '#' && underline?.[0] !== '=') return undefined;
  return plainText((atx?.replace(/\s#+\s*$/, '') ?? setext!).slice(0, 1000)) || undefined;
}

function findExcerpt(prose: string): string | undefined {
  // A multi-line export or element can hold empty lines, after which it goes on indented.
  for (const [block] of prose.matchAll(/^\S.*(?:\n.*\S.*)*/gm)) {
    if (NOT_PROSE.test(block) || /^[)}\]]/.test(block)) continue;
    const lines = block.slice(0, 1000).replace(/^(#{1,6}\s|:::|> ?\[!\w+\]).*|^.*\n[=-]+$/gm, '');
    const text = plainText(lines.replace(/^(?:> ?|\s*[-*+] |\s*\d+\. )+/gm, ''));
    if (text.length > DESCRIPTION_LENGTH)
      return `${text
        .slice(0, DESCRIPTION_LENGTH)
        .replace(/\s+\S*$/, '')
        .toWellFormed()}…`;
    if (text) return text;
  }
  return undefined;
}

/** A string that is cut from the page would keep all of it in memory for the whole build. */
const copyOf = (text?: string): string | undefined => text && Buffer.from(text.trim()).toString();

export function readHead(text: string, variables: Variables): Head {
  const { frontMatter, body, problems } = splitFrontMatter(text.slice(0, LIMITS.frontMatterSize * 2), variables);
  let { title, description } = frontMatter;
  for (const reach of /^<[A-Z]/m.test(body) ? REACHES.slice(1) : REACHES) {
    if (title !== undefined && description !== undefined) break;
    const paragraphEnd = body.indexOf('\n\n', reach);
    const start = body.slice(0, Math.min(paragraphEnd < 0 ? Infinity : paragraphEnd, reach + REACHES[1]));
    const prose = withoutFences(fillVariables(start, variables)).replace(
      /(`.*?`)|<!--[^]*?(?:-->|$)|\{\/\*[^]*?(?:\*\/\}|$)/g,
      '$1',
    );
    title ??= findTitle(prose);
    description ??= findExcerpt(prose.replace(IN_A_COMPONENT, ''));
  }
  return { frontMatter, title: copyOf(title), description: copyOf(description), problems };
}
