import type { Heading, Root } from 'mdast';
import type { MdxJsxAttribute } from 'mdast-util-mdx';
import { readProps } from '../script/props.ts';
import { builtInName } from '../syntax/built-ins.ts';
import { isJsx, type JsxElement } from '../syntax/nodes.ts';
import { collect } from '../syntax/walk.ts';
import { cardAsMarkdown, copyBadge, copyGrid, dropTagsInCopy } from './built-ins-copy.ts';
import { fileOf, placeOf, type PageContext, type SourceFile } from './context.ts';
import { replaceInCopy } from './copy.ts';

const attribute = ({ attributes }: JsxElement, name: string): MdxJsxAttribute | undefined =>
  attributes.find((one): one is MdxJsxAttribute => 'name' in one && one.name === name);

/**
 * A card's `href` is resolved and checked like the URL of a Markdown link. Returns the card as Markdown, unless it has
 * children or computed props.
 */
function resolveCard(card: JsxElement, source: SourceFile, page: PageContext): string | undefined {
  const place = placeOf(card);
  const href = attribute(card, 'href');
  const { known, computed } = readProps(card, source, place, page.resolver);
  if (!computed && !(known.href && known.title)) {
    const remedy = 'Write <LinkCard title="Setup" href="./setup.md" />.';
    page.report({ severity: 'error', ...place, message: '<LinkCard> needs a title and an href.', remedy });
  }
  if (!href || typeof known.href !== 'string') return undefined;
  const resolved = page.targets.link(known.href, place);
  if (typeof href.value === 'string') replaceInCopy(source, card, `href="${resolved}"`, `href="${href.value}"`);
  href.value = resolved;
  if (computed || card.children.length > 0) return undefined;
  const markdown = cardAsMarkdown(String(known.title), resolved, known.description);
  replaceInCopy(source, card, markdown);
  return markdown;
}

/** The space before the badge in `## Setup <Badge text="New" />` would make the id `setup-`. */
function trimIdsBeforeBadges(tree: Root, page: PageContext): void {
  const badge = builtInName('Badge', page.components);
  const headings = collect(tree, (node): node is Heading => node.type === 'heading');
  const ids = new Set(headings.map(({ data }) => data?.hProperties?.id));
  for (const { children, data } of headings) {
    const last = children.at(-1);
    if (!last || !isJsx(last) || last.name !== badge || !data?.hProperties) continue;
    const id = String(data.hProperties.id).replace(/-+$/, '');
    if (!id || ids.has(id)) continue;
    ids.add(id);
    data.hProperties.id = id;
  }
}

/** Points `<Steps>`, `<Badge>` and the like at the theme's components, where the page gives them no other meaning. */
export function resolveBuiltIns(tree: Root, sources: SourceFile[], page: PageContext): void {
  const found: { tag: string; node: JsxElement; source: SourceFile }[] = [];
  for (const node of collect(tree, isJsx)) {
    const tag = node.name ?? '';
    const source = fileOf(sources, node);
    const name = source.bindings.has(tag) ? undefined : builtInName(tag, page.components);
    if (!name) continue;
    node.name = name;
    found.push({ tag, node, source });
  }

  const cards = new Map<JsxElement, string>();
  for (const { tag, node, source } of found) {
    if (tag === 'Steps' || tag === 'FileTree') dropTagsInCopy(node, source);
    if (tag === 'Badge') copyBadge(node, attribute(node, 'text')?.value, source);
    const markdown = tag === 'LinkCard' && resolveCard(node, source, page);
    if (markdown) cards.set(node, markdown);
  }
  for (const { tag, node, source } of found) if (tag === 'CardGrid') copyGrid(node, cards, source);
  if (found.some(({ tag }) => tag === 'Badge')) trimIdsBeforeBadges(tree, page);
}
