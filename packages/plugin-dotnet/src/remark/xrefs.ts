import { unescape } from 'node:querystring';
import type { Problem, Site } from '@mapdocs/core';
import type { Link, PhrasingContent, Text } from 'mdast';
import { learnUrl } from '../api/learn.ts';
import { articlesFile, type Articles } from '../docfx/articles.ts';
import type { UidTarget } from '../docfx/uids.ts';
import { allLibraries } from '../instances.ts';
import { didYouMean, error, type Workspace } from '../workspace.ts';
import { text } from './nodes.ts';
import type { Targets } from './targets.ts';

const SHORTHAND = /(?<![\w@])@(?:["'“‘]([^"'”’]+)["'”’]|(\p{L}[\p{L}\d_.-]*[\p{L}\d_]))/gu;

export const isXref = (url: string): boolean => url.startsWith('xref:');

interface Page {
  site: Site;
  workspace: Workspace;
  file: string;
  targets: Targets;
  report(problem: Problem): void;
}

/** DocFX's links by uid, on one page. */
export class Xrefs {
  private readonly targets: Targets;
  /** Only such a site has pages with a uid, and means a link by `@name`. */
  private readonly isFromDocfx: boolean;

  constructor(private readonly page: Page) {
    const { api } = page.workspace.options;
    this.targets = page.targets;
    this.isFromDocfx = api && api.docfxPath !== undefined;
  }

  private articles(): Articles {
    const { site, workspace } = this.page;
    return JSON.parse((this.isFromDocfx && workspace.read(articlesFile(site, workspace))) || '{}');
  }

  /** It becomes text with a warning, unless a later library of the same docs may know it. */
  private unknown(node: Link, uid: string): PhrasingContent[] {
    const { site, workspace, file, report } = this.page;
    const { id, instance } = workspace.options;
    if (allLibraries(site).findLast((other) => other.instance === instance)?.id !== id) return [node];
    const remedy = didYouMean(
      uid,
      this.targets.uids.keys(),
      "Link to a file or a URL. A page's uid needs api.docfxPath.",
    );
    const problem = error(`Nothing has the uid "${uid}".`, remedy, { file, line: node.position?.start.line });
    report({ ...problem, severity: 'warning' });
    return node.children;
  }

  /** `written` is a uid, perhaps with DocFX's query and an anchor. An `outside` uid may be that of a framework's type. */
  private find(written: string, outside: boolean): { url?: string; label: PhrasingContent } | undefined {
    // A constructor's uid holds a `#` that starts no anchor.
    const [, encoded = '', query, hash = ''] = /^((?:\.#|[^?#])*)(?:\?([^#]*))?(#.*)?$/.exec(written)!;
    const uid = unescape(encoded);
    const parameters = new URLSearchParams(query);
    const given = parameters.get('text');
    const label = (value: string): PhrasingContent => (given ? text(given) : { type: 'inlineCode', value });
    const display = parameters.get('displayProperty');

    const own = this.targets.uids.get(uid) ?? this.targets.uids.get(`${uid}*`);
    if (own) {
      const key: keyof UidTarget = display === 'fullName' || display === 'nameWithType' ? display : 'name';
      return { url: this.targets.toApi(own), label: label(own[key]) };
    }
    const articles = this.articles();
    const article = Object.hasOwn(articles, uid) && articles[uid];
    if (article) return { url: this.targets.toPage(article.name) + hash, label: text(given ?? article.title) };
    const url = outside && learnUrl(uid);
    if (!url) return undefined;
    const names = uid.replace(/`+\d+|[(*].*/g, '').split('.');
    return { url, label: label(names.slice(display === 'fullName' ? 0 : display ? -2 : -1).join('.')) };
  }

  /** For `<xref:uid>` and `[text](xref:uid)`. A link to the page itself becomes its text. */
  link(node: Link): PhrasingContent[] {
    const uid = node.url.slice('xref:'.length);
    const found = this.find(uid, true);
    if (!found) return this.unknown(node, uid);
    const [first] = node.children;
    const isBare = !first || (first.type === 'text' && isXref(first.value));
    const children = isBare ? [found.label] : node.children;
    return found.url ? [{ ...node, url: found.url, children }] : children;
  }

  /** For `@uid` and `@"uid"`. As in DocFX, one that is not known stays text. */
  shorthands(node: Text): PhrasingContent[] {
    if (!this.isFromDocfx) return [node];
    const nodes: PhrasingContent[] = [];
    let done = 0;
    for (const { 0: written, 1: quoted, 2: bare, index } of node.value.matchAll(SHORTHAND)) {
      const uid = quoted ?? bare!;
      const found = this.find(uid, uid.includes('.'));
      if (!found) continue;
      const { url, label } = found;
      nodes.push(
        text(node.value.slice(done, index)),
        url ? { type: 'link', url, children: [label], position: node.position } : label,
      );
      done = index + written.length;
    }
    return done === 0 ? [node] : [...nodes, text(node.value.slice(done))];
  }
}
