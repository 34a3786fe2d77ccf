import type { Code, RootContent, Text } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';

const attributesOf = (props: Record<string, string>) =>
  Object.entries(props).map(([name, value]) => ({ type: 'mdxJsxAttribute' as const, name, value }));

export const element = (name: string, props: Record<string, string>, children: RootContent[]): MdxJsxFlowElement => ({
  type: 'mdxJsxFlowElement',
  name,
  attributes: attributesOf(props),
  children: children as MdxJsxFlowElement['children'],
});

export const inline = (
  name: string,
  props: Record<string, string>,
  children: MdxJsxTextElement['children'],
): MdxJsxTextElement => ({
  type: 'mdxJsxTextElement',
  name,
  attributes: attributesOf(props),
  children,
});

export const text = (value: string): Text => ({ type: 'text', value });

export function metaWord(key: string, value: string | undefined): string[] {
  if (!value) return [];
  const quote = value.includes('"') ? "'" : '"';
  return [`${key}=${quote}${value}${quote}`];
}

export const codeNode = (lang: string, meta: string[], value: string): Code => ({
  type: 'code',
  lang,
  meta: meta.join(' '),
  value,
});
