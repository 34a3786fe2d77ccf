import { Children, type ComponentProps, type ReactNode } from 'react';
import type { Labels } from '../labels/en.ts';
import { useLabels } from '../provider/context.ts';
import { classes } from '../shared/classes.ts';
import { escape } from '../shared/escape.ts';
import { useCodeActions } from './code-actions.ts';

/** A remark under a line of code, such as a compiler's diagnostic. */
export type CodeNote = {
  /** The line, counted from 1. Without it, the note is about the whole block. */
  line?: number;
  severity: 'error' | 'warning' | 'info';
  code?: string;
  href?: string;
  text: string;
};

export interface CodeBlockProps {
  /** Each line as HTML, with `tok-*` classes on its tokens. */
  lines?: string[];
  /** The code as plain text, in place of `lines`. */
  children?: ReactNode;
  /** The name of the language, which becomes a class and a data attribute. */
  language?: string;
  /** A title above the code, such as the name of a file. */
  title?: string;
  /** A short label beside the title. */
  badge?: string;
  /** Numbers the lines from this one. */
  firstLineNumber?: number;
  /** Numbers the lines from 1. */
  showLineNumbers?: boolean;
  /** The lines to highlight, counted from 1. */
  highlighted?: number[];
  /** The lines to mark as added, counted from 1. */
  added?: number[];
  /** The lines to mark as removed, counted from 1. The copy button leaves them out. */
  removed?: number[];
  /** Remarks under single lines, such as a compiler's diagnostics. */
  notes?: CodeNote[];
  /** A class for the outermost element. */
  className?: string;
  /** Further attributes for the `pre` element. */
  attributes?: ComponentProps<'pre'>;
}

const TONES = { error: 'danger', warning: 'warning', info: 'info' };

function plainLines(children: ReactNode): string[] {
  const parts = Children.toArray(children).filter((child) => typeof child !== 'object');
  return escape(parts.join('').replace(/\r?\n$/, '')).split(/\r?\n/);
}

function noteHtml({ severity, code, href, text }: CodeNote, labels: Labels): string {
  const name = code && (href ? `<a href="${escape(href)}">${escape(code)}</a>` : escape(code));
  const title = `<b>${escape(labels[severity])}${name ? ` ${name}` : ''}</b>`;
  return `<span class="md-code-note" role="note" data-tone="${TONES[severity]}">${title} ${escape(text)}\n</span>`;
}

function diffAttribute(line: number, { added, removed }: CodeBlockProps): string {
  if (added?.includes(line)) return ' data-diff="+"';
  return removed?.includes(line) ? ' data-diff="-"' : '';
}

/** The code is one string, because a React element for each line would make it the slowest part of a page to render. */
function codeHtml(lines: string[], props: CodeBlockProps, labels: Labels): string {
  const { highlighted, notes = [] } = props;
  // A note about a line that does not exist follows the last line, like one about the whole block.
  const lineOf = ({ line }: CodeNote): number | undefined => (line && line <= lines.length ? line : undefined);
  const notesAt = (line: number | undefined): string =>
    notes
      .filter((note) => lineOf(note) === line)
      .map((note) => noteHtml(note, labels))
      .join('');
  const rows = lines.map((html, index) => {
    const line = index + 1;
    const highlight = highlighted?.includes(line) ? ' data-highlighted' : '';
    return `<span class="md-line"${diffAttribute(line, props)}${highlight}>${html}\n</span>${notesAt(line)}`;
  });
  return rows.join('') + notesAt(undefined);
}

/**
 * A block of code with buttons to copy it and to wrap long lines. It does no highlighting itself: a site passes `lines`
 * that were highlighted at build time.
 */
export default function CodeBlock(props: CodeBlockProps): ReactNode {
  const { title, badge, language, firstLineNumber = props.showLineNumbers ? 1 : undefined } = props;
  const labels = useLabels();
  useCodeActions();
  const lines = props.lines ?? plainLines(props.children);
  const numbered = firstLineNumber !== undefined;
  return (
    <div className={classes('md-code', props.className)} data-language={language} dir="ltr">
      {(title || badge) && (
        <div className="md-code-title">
          {title}
          {badge && <span className="md-badge">{badge}</span>}
        </div>
      )}
      <pre {...props.attributes} tabIndex={0} data-notes={props.notes?.length ? '' : undefined}>
        <code
          className={language && `language-${language}`}
          data-numbered={numbered ? '' : undefined}
          style={numbered ? { counterReset: `line ${firstLineNumber - 1}` } : undefined}
          dangerouslySetInnerHTML={{ __html: codeHtml(lines, props, labels) }}
        />
      </pre>
      <div className="md-code-actions md-needs-script" data-md-frame="">
        <button
          type="button"
          className="md-wrap"
          title={labels.wrapLines}
          aria-label={labels.wrapLines}
          aria-pressed={false}
        />
        <button type="button" className="md-copy" title={labels.copyCode} aria-label={labels.copyCode} />
      </div>
    </div>
  );
}
