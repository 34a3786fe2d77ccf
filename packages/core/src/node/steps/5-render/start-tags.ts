import { Tokenizer } from 'htmlparser2';

export interface StartTag {
  tagName: string;
  attributes: Record<string, string>;
  /** The text of an element that can hold nothing else, such as `title` and `script`. It is empty for the others. */
  text: string;
  start: number;
  /** Where the tag ends, or for those elements where their end tag does. */
  end: number;
}

const TEXT_ONLY = new Set(['title', 'script', 'style']);

const ignore = (): void => {};

/** The start tags of some HTML, in order. The tokenizer alone is three times as fast as a parser, which nests them. */
export function startTags(html: string): StartTag[] {
  const tags: StartTag[] = [];
  let tag: StartTag;
  let holdsText = false;
  let name = '';
  let value = '';
  const endTag = (index: number) => {
    tag.end = index + 1;
    holdsText = TEXT_ONLY.has(tag.tagName);
  };
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(start, end) {
        tag = { tagName: html.slice(start, end).toLowerCase(), attributes: {}, text: '', start: start - 1, end };
        tags.push(tag);
      },
      onattribname(start, end) {
        name = html.slice(start, end).toLowerCase();
        value = '';
      },
      onattribdata(start, end) {
        value += html.slice(start, end);
      },
      onattribentity(codePoint) {
        value += String.fromCodePoint(codePoint);
      },
      onattribend() {
        // Browsers keep the first of two attributes with one name.
        tag.attributes[name] ??= value;
      },
      onopentagend: endTag,
      onselfclosingtag: endTag,
      ontext(start, end) {
        if (holdsText) tag.text += html.slice(start, end);
      },
      ontextentity(codePoint) {
        if (holdsText) tag.text += String.fromCodePoint(codePoint);
      },
      onclosetag(_start, end) {
        if (holdsText) tag.end = end + 1;
        holdsText = false;
      },
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return tags;
}
