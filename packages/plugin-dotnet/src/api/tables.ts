import { badge, blocks, code, firstSentence, splitLead, table } from '../markdown.ts';
import type { Word } from '../words.ts';
import type { MemberGroup, TypePage } from './catalog.ts';
import type { Context } from './context.ts';
import { signatureOf } from './names.ts';
import { withLinks } from './references.ts';
import { memberText, sharedText, typeSummary } from './text.ts';
import type { ApiMember, Declared } from './types.ts';

/** More overloads than this share one row. */
const MAX_OVERLOAD_ROWS = 4;

type Row = [name: string, description: string];

/** The text may be shown on another page than its own, so its links to anchors name their page. */
function describe(
  { catalog, say }: Context,
  { stem }: TypePage,
  summary: string | undefined,
  subjects: Declared[],
): string {
  const lead = withLinks(catalog, splitLead(summary).lead);
  const sentence = firstSentence(lead).replaceAll('](#', `](./${stem}.md#`);
  const marks: [Word, boolean][] = [
    ['obsolete', subjects.every(({ obsolete }) => obsolete !== undefined)],
    ['experimental', subjects.every(({ experimental }) => experimental)],
  ];
  const badges = marks.filter(([, holds]) => holds).map(([word]) => badge(say(word), 'warning'));
  return [...badges, sentence].join(' ');
}

export const typeRow = (context: Context, page: TypePage): Row => [
  `[${code(page.type.name)}](./${page.stem}.md)`,
  describe(context, page, typeSummary(context, page), [page.type]),
];

export function memberRows(context: Context, page: TypePage, { name, anchor, overloads }: MemberGroup): Row[] {
  const link = (label: string, to?: string): string => `[${code(label)}](./${page.stem}.md#${to})`;
  const summaryOf = (member: ApiMember): string | undefined => memberText(context, page, member).summary;
  function rowOf(member: ApiMember): Row {
    const ownAnchor = page.anchors.get(member);
    const label = ownAnchor === anchor ? name : signatureOf(member);
    return [link(label, ownAnchor), describe(context, page, summaryOf(member), [member])];
  }

  const summaries = overloads.map(summaryOf);
  const summariesDiffer = new Set(summaries).size > 1;
  if (overloads.length === 1 || (summariesDiffer && overloads.length <= MAX_OVERLOAD_ROWS)) return overloads.map(rowOf);

  const count = `<small>${context.say('overloads', { count: overloads.length })}</small>`;
  const summary = sharedText(context, page, name)?.summary ?? summaries.find(Boolean);
  return [[`${link(name, anchor)} ${count}`, describe(context, page, summary, overloads)]];
}

/** Search leaves the table out, so that a name leads to its own page and not to each that lists it. */
export function summaryTable({ say }: Context, title: string, rows: Row[]): string {
  if (rows.length === 0) return '';
  return blocks(
    '<div className="dotnet-summary" data-search="false">',
    table([title, say('description')], rows),
    '</div>',
  );
}
