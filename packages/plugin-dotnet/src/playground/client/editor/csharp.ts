import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from '@codemirror/language';
import { csharp as mode } from '@codemirror/legacy-modes/mode/clike';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const NEWER_KEYWORDS = /^(and|file|init|nameof|not|or|record|required|scoped|when|where|with)$/;
/** A type follows a keyword such as `new`, perhaps after its namespace, or stands in `typeof(` or `default(`. */
const AFTER_TYPE_KEYWORD = /\b(class|enum|interface|is|new|record|struct)\s+(\w+\.)*$|\b(typeof|default)\($/;
const AFTER_ATTRIBUTE_BRACKET = /^\s*\[(\w+: )?$/;
const BEFORE_ARGUMENTS = /^(<[\w\s,.<>?]*>)?\(/;
/** After a type and its `?` or `[]` comes a declared name, or the start or the end of a list of type arguments. */
const BEFORE_TYPE_END = /^\??(\[\])*(\s+(?!(and|as|in|is|or|switch|when|with)\b)[A-Za-z_@]|>|<\w.*>)/;

/** CodeMirror's mode knows keywords alone. The site's code blocks also colour types and calls, by what stands around them. */
function kindOfName(stream: StringStream): string | null {
  const name = stream.current();
  const before = stream.string.slice(0, stream.start);
  const after = stream.string.slice(stream.pos);
  if (NEWER_KEYWORDS.test(name)) return 'keyword';
  const isCapitalized = /^[A-Z]/.test(name);
  if (isCapitalized && (AFTER_TYPE_KEYWORD.test(before) || AFTER_ATTRIBUTE_BRACKET.test(before))) return 'type';
  if (BEFORE_ARGUMENTS.test(after)) return 'call';
  return isCapitalized && BEFORE_TYPE_END.test(after) ? 'type' : null;
}

const language = StreamLanguage.define({
  ...mode,
  tokenTable: { call: tags.function(tags.variableName) },
  token(stream, state) {
    const kind = mode.token(stream, state);
    if (kind === 'type' && /^[a-z]/.test(stream.current())) return 'keyword';
    return kind === 'variable' || kind === 'def' ? kindOfName(stream) : kind;
  },
});

/** The theme colours these classes. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.atom], class: 'tok-keyword' },
  { tag: tags.string, class: 'tok-string' },
  { tag: [tags.comment, tags.meta], class: 'tok-comment' },
  { tag: tags.number, class: 'tok-number' },
  { tag: tags.typeName, class: 'tok-type' },
  { tag: tags.function(tags.variableName), class: 'tok-function' },
]);

export const highlightingFor = (fileName: string): Extension =>
  fileName.endsWith('.cs') ? [language, syntaxHighlighting(colours)] : [];
