// Each reader takes the source and the offset of a line's start. It gives the node that remark-parse would give for a
// top-level block there, or undefined for anything but the commonest, unambiguous form of that block.
import type { AlignType, Heading, ListItem, Paragraph, RootContent, TableCell, TableRow } from 'mdast';
import { plainInline, type Locate } from './plain-inline.ts';
import { matchAt } from './tags.ts';

export type BlockReader = (source: string, at: number, locate: Locate) => RootContent | undefined;

/** Whether plain or not. One that is never closed takes the rest of the file. */
export const FENCE =
  /(`{3,}(?=[^`\n]*\n)|~{3,})([^\n]*)\n(?:(?:|([^]*?)\n)[ \t]*(\1(?:(?<=`)`*|(?<=~)~*)[ \t]*)(?=\n|$)|[^]*)/y;
const INFO = /^(?:([^\s\\&]+)(?: +([^\s\\&](?:[^\t\\&]*[^\s\\&])?))?)?$/;
const HEADING = /(#{1,6}) (\S.*)(?<![\s#])(?=\n|$)/y;
const COLONS = /(:{3,})([a-z]*)(?=\n|$)/y;

/** A line that starts no other block. */
const LINE = String.raw`(?![\s#>+=|:-]|\d+[.)]|(?:import|export)\s|\x60{3})[^\n]+(?<!\s)`;
const BLANK = String.raw`\n\n|\n?$`;
const PARAGRAPH = new RegExp(String.raw`${LINE}(?:\n${LINE})*(?=${BLANK}|\n:::+[a-z]*(?:\n|$)|\n\x60{3}\w*\n)`, 'y');
/** After an empty line, another item or an indented line would go on with the list. */
const LIST = new RegExp(String.raw`([-*]) ${LINE}(?:\n\1 ${LINE})*(?=\n\n+(?!\1)\S|\n*$)`, 'y');
const ROW = String.raw`\|[^\n\\]+\|`;
const TABLE = new RegExp(String.raw`${ROW}\n\|(?: *:?-+:? *\|)+(?:\n${ROW})*(?=${BLANK})`, 'y');

/** Maps the parts of a text, each with its offset. Undefined unless every part gives a node. */
function mapParts<Node>(
  parts: string[],
  offset: number,
  read: (part: string, start: number, index: number) => Node | undefined,
): Node[] | undefined {
  const nodes: Node[] = [];
  for (const part of parts) {
    const node = read(part, offset, nodes.length);
    if (!node) return undefined;
    nodes.push(node);
    offset += part.length + 1;
  }
  return nodes;
}

export const readFence: BlockReader = (source, at, locate) => {
  const [all, , info = '', value = '', closing] = matchAt(FENCE, source, at) ?? [];
  const words = closing && INFO.exec(info);
  if (!all || !words) return undefined;
  return { type: 'code', lang: words[1] ?? null, meta: words[2] ?? null, value, position: locate(at, at + all.length) };
};

export const readHeading: BlockReader = (source, at, locate) => {
  const [all, hashes = '', text = ''] = matchAt(HEADING, source, at) ?? [];
  const children = all && plainInline(text, at + hashes.length + 1, locate);
  if (!children) return undefined;
  return { type: 'heading', depth: hashes.length as Heading['depth'], children, position: locate(at, at + all.length) };
};

export const readColons: BlockReader = (source, at, locate) => {
  const [all, { length: colons } = '', name = ''] = matchAt(COLONS, source, at) ?? [];
  if (!all) return undefined;
  const role = name ? 'open' : 'close';
  const position = locate(at, at + all.length);
  return { type: 'marker', name, role, colons, attributes: [], children: [], isInline: false, position };
};

function paragraphOf(text: string, start: number, locate: Locate): Paragraph | undefined {
  const children = plainInline(text, start, locate);
  return children && { type: 'paragraph', children, position: locate(start, start + text.length) };
}

export const readParagraph: BlockReader = (source, at, locate) => {
  const text = matchAt(PARAGRAPH, source, at)?.[0];
  return text ? paragraphOf(text, at, locate) : undefined;
};

export const readList: BlockReader = (source, at, locate) => {
  const text = matchAt(LIST, source, at)?.[0];
  if (!text) return undefined;
  const children = mapParts(text.split('\n'), at, (line, start): ListItem | undefined => {
    const paragraph = paragraphOf(line.slice(2), start + 2, locate);
    const position = locate(start, start + line.length);
    return paragraph && { type: 'listItem', spread: false, checked: null, children: [paragraph], position };
  });
  const position = locate(at, at + text.length);
  return children && { type: 'list', ordered: false, start: null, spread: false, children, position };
};

const cellsOf = (row: string): string[] => row.slice(1, -1).split('|');

function rowOf(line: string, at: number, locate: Locate): TableRow | undefined {
  const cells = cellsOf(line);
  // A cell starts at the bar before it, and the last one takes the closing bar too.
  const children = mapParts(cells, at, (cell, start, index): TableCell | undefined => {
    const text = cell.replace(/^ +/, '');
    const content = /\S *$/.test(text) && plainInline(text.trimEnd(), start + 1 + cell.length - text.length, locate);
    const position = locate(start, start + cell.length + (index === cells.length - 1 ? 2 : 1));
    return content ? { type: 'tableCell', children: content, position } : undefined;
  });
  return children && { type: 'tableRow', children, position: locate(at, at + line.length) };
}

function alignmentOf(cell: string): AlignType {
  if (cell.includes('-:')) return cell.includes(':-') ? 'center' : 'right';
  return cell.includes(':-') ? 'left' : null;
}

export const readTable: BlockReader = (source, at, locate) => {
  const text = matchAt(TABLE, source, at)?.[0];
  if (!text) return undefined;
  const lines = text.split('\n');
  const align = cellsOf(lines[1]!).map(alignmentOf);
  const rows = mapParts(lines, at, (line, start) => rowOf(line, start, locate));
  if (rows?.[0]!.children.length !== align.length) return undefined;
  return { type: 'table', align, children: rows.toSpliced(1, 1), position: locate(at, at + text.length) };
};
