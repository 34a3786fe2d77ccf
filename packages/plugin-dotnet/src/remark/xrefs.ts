import { unescape } from 'node:querystring';
import type { Link, PhrasingContent, Text } from 'mdast';
import { learnUrl } from '../api/learn.ts';
import type { Articles } from '../docfx/articles.ts';
import type { UidTarget } from '../docfx/uids.ts';
import { text } from './nodes.ts';
import type { Targets } from './targets.ts';

const SHORTHAND = /(?<![\w@])@(?:["'“‘]([^"'”’]+)["'”’]|(\p{L}[\p{L}\d_.-]*[\p{L}\d_]))/gu;

export const isXref = (url: string): boolean => url.startsWith('xref:');

/** DocFX's links by uid, on one page. */
export class Xrefs {
  constructor(
    private readonly targets: Targets,
    private readonly articles: () => Articles,
  ) {}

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

  /** For `<xref:uid>` and `[text](xref:uid)`. A link to the page itself becomes its text. Undefined for an unknown uid. */
  link(node: Link): PhrasingContent[] | undefined {
    const found = this.find(node.url.slice('xref:'.length), true);
    if (!found) return undefined;
    const [first] = node.children;
    const isBare = !first || (first.type === 'text' && isXref(first.value));
    const children = isBare ? [found.label] : node.children;
    return found.url ? [{ ...node, url: found.url, children }] : children;
  }

  /** For `@uid` and `@"uid"`. As in DocFX, one that is not known stays text. */
  shorthands(node: Text): PhrasingContent[] {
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
