import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import type { Construct, Extension, State, Token } from 'micromark-util-types';
import { jsxAttribute } from './markers.ts';
import { matchAt } from './tags.ts';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    colonFence: 'colonFence';
    colonFenceSyntax: 'colonFenceSyntax';
  }
}

/** `:::`, `:::tip`, `:::tip A title` or `:::tip[A title]{#id .class}`. The groups are what precedes and is the title. */
const FENCE = /(?<lead>(?<colons>:{3,})[ \t]*(?:(?<name>\p{L}[\p{L}\d_-]*):?[ \t\u00A0]*)?)(?<rest>[^\n]*)/uy;
const BRACKETS = /^(?:\[(.*)\])?(?:\{((?:[#.]|[\w-]+=)[^{}]*)\})?[ \t]*$/;

function readFence(text: string, offset: number) {
  const { lead, colons, name = '', rest = '' } = matchAt(FENCE, text, offset)?.groups ?? {};
  if (!lead || !colons || (rest && !name)) return undefined;
  const [isBracketed, inBrackets = '', attributes = ''] = BRACKETS.exec(rest) ?? [];
  const titleStart = offset + lead.length + (inBrackets ? 1 : 0);
  const titleEnd = titleStart + (isBracketed ? inBrackets : rest.trimEnd()).length;
  return { colons: colons.length, name, attributes, titleStart, titleEnd, end: offset + lead.length + rest.length };
}

const VIRTUAL_SPACE = -1;

function fenceConstruct(text: string): Construct {
  return {
    name: 'colonFence',
    tokenize(effects, ok, nok) {
      const fence = readFence(text, this.now().offset);
      if (!fence) return nok;
      const upTo = (end: number, type: Token['type'], next: State): State => {
        const inside: State = (code) => {
          if (code === VIRTUAL_SPACE || (code !== null && this.now().offset < end))
            return (effects.consume(code), inside);
          effects.exit(type);
          return next(code);
        };
        return (code) => {
          if (this.now().offset >= end) return next(code);
          effects.enter(type, type === 'chunkText' ? { contentType: 'text' } : {});
          return inside(code);
        };
      };
      const done: State = (code) => (effects.exit('colonFence'), ok(code));
      const title = upTo(fence.titleEnd, 'chunkText', upTo(fence.end, 'colonFenceSyntax', done));
      return (code) => (effects.enter('colonFence'), upTo(fence.titleStart, 'colonFenceSyntax', title)(code));
    },
  };
}

const parseAttributes = (source: string) =>
  [...source.matchAll(/([#.])([\w-]+)|([\w-]+)=(?:"([^"]*)"|(\S+))/g)].map(([, sign, word, name, quoted, bare]) =>
    jsxAttribute(name ?? (sign === '#' ? 'id' : 'class'), word ?? quoted ?? bare!),
  );

/** Parses each `:::` line to a marker. */
export const colonFences = (text: string): [Extension, TreeExtension] => [
  { flow: { 58: fenceConstruct(text) } },
  {
    enter: {
      colonFence(token) {
        const { colons, name, attributes } = readFence(text, token.start.offset)!;
        const role = name ? 'open' : 'close';
        this.enter(
          {
            type: 'marker',
            name,
            role,
            colons,
            attributes: parseAttributes(attributes),
            children: [],
            isInline: false,
          },
          token,
        );
      },
    },
    exit: {
      colonFence(token) {
        this.exit(token);
      },
    },
  },
];
