import { badge, blocks, code, firstSentence, splitLead, table } from '../markdown.ts';
import type { Word } from '../words.ts';
import type { MemberGroup, TypePage } from './catalog.ts';
import type { Context } from './context.ts';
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
  const sentence = firstSentence(withLinks(catalog, splitLead(summary).lead)).replaceAll('](#', `](./${stem}.md#`);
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
  const shared = sharedText(context, page, name)?.summary;
  const differ = new Set(overloads.map(summaryOf)).size > 1;
  if (overloads.length === 1 || (differ && overloads.length <= MAX_OVERLOAD_ROWS)) {
    return overloads.map((member) => [
      link(page.anchors.get(member) === anchor ? name : name + member.overload, page.anchors.get(member)),
      describe(context, page, summaryOf(member), [member]),
    ]);
  }
  const count = `<small>${context.say('overloads', { count: overloads.length })}</small>`;
  return [
    [
      `${link(name, anchor)} ${count}`,
      describe(context, page, shared ?? overloads.map(summaryOf).find(Boolean), overloads),
    ],
  ];
}

/** Search leaves it out, so that a name leads to its own page and not to each that lists it. */
export function summaryTable({ say }: Context, title: string, rows: Row[]): string {
  if (rows.length === 0) return '';
  return blocks(
    '<div className="dotnet-summary" data-search="false">',
    table([title, say('description')], rows),
    '</div>',
  );
}
