import type { Blockquote, Parent, Root, Text } from 'mdast';
import type { ContainerDirective } from 'satteri';
import { collect, rewrite } from '../syntax/walk.ts';

const ALERT = /^\[!(note|tip|important|warning|caution)\][ \t]*\n?/i;

function alertFrom({ children, position, data }: Blockquote): ContainerDirective | undefined {
  const [paragraph] = children;
  if (paragraph?.type !== 'paragraph' || paragraph.children[0]?.type !== 'text') return undefined;
  const [text, next] = paragraph.children as [Text, ...typeof paragraph.children];
  const [mark, name] = ALERT.exec(text.value) ?? [];
  if (!mark || !name) return undefined;
  text.value = text.value.slice(mark.length);
  if (!text.value) paragraph.children.splice(0, next?.type === 'break' ? 2 : 1);
  if (paragraph.children.length === 0) children.shift();
  return { type: 'containerDirective', name: name.toLowerCase(), attributes: {}, children, position, data };
}

/** Turns GitHub's `> [!NOTE]` into `:::note`. */
export function convertAlerts(tree: Root): void {
  rewrite(tree, function visit(node) {
    const alert = node.type === 'blockquote' ? alertFrom(node) : undefined;
    if (alert) rewrite<Parent>(alert, visit);
    return alert && [alert];
  });
}

/** One may follow another, but `a::tada:` is code. */
const EMOJI = /(?<![\w:])(?::[a-z\d_+-]+:)+(?!\w)/g;

export async function convertEmoji(tree: Root): Promise<void> {
  const texts = collect(tree, (node): node is Text => node.type === 'text' && (node as Text).value.search(EMOJI) >= 0);
  if (texts.length === 0) return;
  const { nameToEmoji } = await import('gemoji');
  const replace = (typed: string, name: string) => (Object.hasOwn(nameToEmoji, name) ? nameToEmoji[name]! : typed);
  for (const text of texts) text.value = text.value.replace(EMOJI, (run) => run.replace(/:([^:]+):/g, replace));
}
