// A `:::` line ends a paragraph, a list or a table, and its title is Markdown: it behaves just as a heading does. So it
// goes through either parser disguised as a heading of the same length, and neither needs an extension.
import type { Heading, Root } from 'mdast';
import { anyOf, matchAt, optional, sequence } from '../text.ts';
import { cutFrom, isJsx, jsxAttributes, type Marker } from './nodes.ts';
import { rewrite } from './walk.ts';

const DISGUISE = '# \u001A';

const NAME_AND_REST = /(?<name>\p{L}[\p{L}\d_-]*):?[ \t\u00A0]*(?<rest>[^\n]*)/u;
/** This matches `:::`, `:::tip`, `:::tip A title` and `:::tip[A title]{#id .class}`. */
const LINE = sequence([/(?<colons>:{3,})[ \t]*/, anyOf([NAME_AND_REST, /(?=\n|$)/])], 'uy');
const START = /^((?:[ \t>]|[-*+] |\d+[.)] )*):::/gm;

const ATTRIBUTE_LIST = /\{((?:[#.]|[\w-]+=)[^{}]*)\}/;
const BRACKETS = sequence([/^(\[.*\])?/, optional(ATTRIBUTE_LIST), /[ \t]*$/]);
const ID_OR_CLASS = /([#.])([\w-]+)/;
const NAME_AND_VALUE = /([\w-]+)=(?:"([^"]*)"|(\S+))/;
const ATTRIBUTE = anyOf([ID_OR_CLASS, NAME_AND_VALUE], 'g');

export const disguiseColonLines = (text: string): string =>
  text.replace(START, (start, indent: string, offset: number) =>
    matchAt(LINE, text, offset + indent.length) ? indent + DISGUISE : start,
  );

function parseAttributes(source: string): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const [, sign, word = '', name, quoted, bare = ''] of source.matchAll(ATTRIBUTE)) {
    if (name) attributes[name] = quoted ?? bare;
    else attributes[sign === '#' ? 'id' : 'class'] = word;
  }
  return attributes;
}

function toMarker(heading: Heading, line: RegExpExecArray): Marker {
  const { colons = '', name = '', rest = '' } = line.groups ?? {};
  const [isBracketed, brackets, attributes = ''] = BRACKETS.exec(rest) ?? [];
  if (attributes) cutFrom(heading, '{');
  const [first] = heading.children;
  if (first?.type === 'text') {
    // The parser has taken the first two characters for the mark of a heading.
    const colonsAndName = line[0].length - rest.length;
    first.value = first.value.slice(colonsAndName - 2);
    if (brackets && first.value.startsWith('[')) {
      first.value = first.value.slice(1);
      cutFrom(heading, ']');
    }
  }
  const hasTitle = isBracketed === undefined || brackets;
  return {
    type: 'marker',
    name,
    role: name ? 'open' : 'close',
    colons: colons.length,
    attributes: jsxAttributes(parseAttributes(attributes)),
    children: hasTitle ? heading.children.filter((child) => child.type !== 'text' || child.value) : [],
    isInline: false,
    position: heading.position,
  };
}

/** Gives the lines that turned out to lie within code, or within a tag, their colons back. */
export function restoreColons(tree: Root, disguised: string): void {
  if (!disguised.includes(DISGUISE)) return;
  function restore(holder: object | null | undefined): void {
    if (!holder || !('value' in holder)) return;
    if (typeof holder.value === 'string') holder.value = holder.value.replaceAll(DISGUISE, ':::');
    else restore(holder.value as object | null);
  }
  rewrite(tree, (node) => {
    restore(node);
    if (isJsx(node) || node.type === 'marker') node.attributes.forEach(restore);
    // A plugin may keep a copy of a node's text for its HTML, as remark-math does.
    if (node.data?.hChildren) rewrite({ type: 'root', children: node.data.hChildren }, restore);
  });
}

/** Turns the disguised lines into markers. */
export function markColonLines(tree: Root, text: string): void {
  rewrite(tree, (node) => {
    if (node.type !== 'heading') return undefined;
    const [first] = node.children;
    const isDisguised = first?.type === 'text' && first.value.startsWith(DISGUISE.slice(2));
    const line = isDisguised && matchAt(LINE, text, node.position?.start.offset ?? 0);
    return [line ? toMarker(node, line) : node];
  });
}
