import fs from 'node:fs';
import path from 'node:path';
import { decodeUrl } from '../docs/slug.ts';
import { replaceFences } from '../source/fences.ts';
import { MARKDOWN, moduleFiles, relativeTo, withLeadingDot } from '../source/files.ts';

/** The files in which a relative path may stand. */
export const MAY_HOLD_PATHS = /\.(mdx?|[cm]?[jt]sx?|s?css)$/i;

// Each pattern has two groups: what leads up to a path, and the path without its query or hash.
/** `from '../a'`, `require('!!raw-loader!../a')`, `src="../a"`, `src={'../a'}` or `@import '../a'`. */
const QUOTED = /((?:\b(?:from|import|use)|[=({])\s*["'](?:[^"'\n]*!)?)(\.[^"'?#\n]*)/g;
/** `[a](../a)`, `[a]: ../a`, `url(../a)`, `src=../a` or `file=../a`. */
const BARE = /(\]\(\s*|\]:[ \t]*|\burl\(|\b(?:src|href|file)=)(\.(?:[^\s()>?#]|\(\w*\))*)/g;
/** `[a](<../a b>)` or `[a]: <../a b>`. */
const IN_ANGLES = /(\][(:][ \t]*<)(\.[^>?#\n]*)/g;
/** A candidate of a `srcset` that has a size, as in `../a.png 2x`. */
const IN_SRCSET = /(["',]\s*)(\.[^\s,"']*)(?= [\d.]+[wx]\b)/g;
const FRONT_MATTER_IMAGE = /^(image:[ \t]*["']?)(\.[^"'\n]*)/gm;
const FENCE_FILE = /(\bfile=["']?)((?<=["'])\.[^"'#]*|\.[^\s#]*)/g;

/** Code within a line, or a template literal in braces. The one group makes `split` keep them. */
const QUOTED_CODE = /(\{\s*`[^`]*`\s*\}|``.+?``|`[^`\n]+`)/;

export interface Move {
  /** The folder of the current docs, and the folder of their copy. */
  from: string;
  to: string;
}

function isFileOrModule(target: string): boolean {
  const files = [target, decodeUrl(target)].flatMap(moduleFiles);
  return files.some((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}

/** Gives the path by which a copy of a file reaches what `typed` reaches. `name` is the file's path within the docs. */
function rebasePath(typed: string, name: string, { from, to }: Move): string {
  const target = path.resolve(from, path.dirname(name), typed);
  const copiedFolder = path.join(to, path.dirname(name));
  const inDocs = relativeTo(from, target);
  const wanted = inDocs.startsWith('../') ? target : path.join(to, inDocs);
  // What leads to no file is a URL, or just text.
  if (path.resolve(copiedFolder, typed) === wanted || !isFileOrModule(target)) return typed;
  return withLeadingDot(relativeTo(copiedFolder, wanted));
}

/**
 * A version lies in another folder than the docs that it was cut from. This corrects the relative paths that leave the
 * docs, so that they lead to the same files. Code that a page only shows stays as it is.
 */
export function rebasePaths(text: string, name: string, move: Move): string {
  const rebase = (part: string, pattern: RegExp) =>
    part.replace(pattern, (_, lead: string, typed: string) => lead + rebasePath(typed, name, move));
  if (!MARKDOWN.test(name)) return [QUOTED, BARE].reduce(rebase, text);

  const patterns = [QUOTED, BARE, IN_ANGLES, IN_SRCSET, FRONT_MATTER_IMAGE];
  const rebaseProse = (prose: string) =>
    prose
      .split(QUOTED_CODE)
      .map((part, index) => (index % 2 === 0 ? patterns.reduce(rebase, part) : part))
      .join('');
  return replaceFences(
    text,
    ({ language, start, contentStart, contentEnd, end }) => {
      const content = text.slice(contentStart, contentEnd);
      const rebased = language === 'mdx-code-block' ? rebasePaths(content, name, move) : content;
      return rebase(text.slice(start, contentStart), FENCE_FILE) + rebased + text.slice(contentEnd, end);
    },
    rebaseProse,
  );
}
