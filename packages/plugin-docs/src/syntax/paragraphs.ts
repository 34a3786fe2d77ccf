import type { Paragraph, Parent, PhrasingContent, Root, RootContent } from 'mdast';
import { holdsLine, isExpression, isJsx, isTagName } from './nodes.ts';
import { rewrite } from './walk.ts';

const BLOCKS =
  /^(blockquote|center|details|div|d[ldt]|figure|figcaption|h[1-6r]|li|[ou]l|p|pre|section|summary|table|t[rdh])$/;
const THEME_BLOCKS = /^(Admonition|CodeBlock|Details|DocCardList|TabItem|Tabs|TOCInline)$/;
const INLINE_TAGS = /^(a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|q|s|samp|small|span|strong|sub|sup|tt|u|var)$/;

const isBlock = (node: RootContent): boolean =>
  isJsx(node) && (BLOCKS.test(node.name ?? '') || THEME_BLOCKS.test(node.name ?? ''));

const isBlank = (node: RootContent): boolean => node.type === 'text' && /^[ \t\n]*$/.test(node.value);

/** The nodes at which the paragraph is split stand between its parts. Blank parts are left out. */
export function splitParagraph(
  paragraph: Paragraph,
  nodes: RootContent[],
  splitsAt: (node: RootContent) => boolean,
): RootContent[] {
  const parts: RootContent[] = [];
  let current: Paragraph | undefined;
  for (const node of nodes) {
    if (splitsAt(node)) {
      parts.push(node);
      current = undefined;
      continue;
    }
    if (!current) {
      current = { ...paragraph, children: [] };
      parts.push(current);
    }
    current.children.push(node as PhrasingContent);
  }
  return parts.filter((part) => part.type !== 'paragraph' || !part.children.every(isBlank));
}

/** As in MDX, a paragraph of nothing but elements and expressions is not a paragraph. */
function unravel(part: RootContent): RootContent[] {
  const content = part.type === 'paragraph' ? part.children.filter((node) => !isBlank(node)) : [part];
  if (!content.every((node) => isJsx(node) || isExpression(node))) return [part];
  return content.map((node) => ({ ...node, type: node.type.replace('Text', 'Flow') }) as RootContent);
}

/** A paragraph ends where a block starts, as it does in a browser. */
export function endParagraphsAtBlocks(tree: Root): void {
  rewrite(tree, (node) => {
    if (node.type !== 'paragraph') return undefined;
    const isPlain = node.children.length > 0 && !node.children.some((child) => isJsx(child) || isExpression(child));
    return isPlain ? [node] : splitParagraph(node, node.children, isBlock).flatMap(unravel);
  });
}

const isInlineHtml = (node: RootContent): boolean =>
  node.type === 'mdxJsxFlowElement' && INLINE_TAGS.test(node.name ?? '') && holdsLine(node);

/** In Markdown, unlike in MDX, a line such as `<b>Note</b>` is a paragraph, unless it directly follows another tag. */
export function keepInlineParagraphs(parent: Parent): void {
  const isInTag = isJsx(parent) && isTagName(parent.name ?? '');
  const children: RootContent[] = [];
  let paragraph: Paragraph | undefined;
  let previousEnd = parent.position?.start;
  for (const child of parent.children) {
    const start = child.position?.start;
    const followsDirectly = start && previousEnd && start.line - previousEnd.line <= 1;
    if (!isInlineHtml(child) || (isInTag && followsDirectly && !paragraph)) {
      if ('children' in child && child.type !== 'paragraph') keepInlineParagraphs(child);
      children.push(child);
      paragraph = undefined;
    } else {
      if (!paragraph || !followsDirectly) {
        paragraph = { type: 'paragraph', children: [] };
        children.push(paragraph);
      } else if (start.offset !== previousEnd?.offset) {
        paragraph.children.push({ type: 'text', value: '\n' });
      }
      paragraph.children.push({ ...child, type: 'mdxJsxTextElement' } as PhrasingContent);
    }
    previousEnd = child.position?.end;
  }
  parent.children = children;
}
