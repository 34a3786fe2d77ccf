import { blocks } from '../markdown.ts';
import type { Word } from '../words.ts';
import type { TypePage } from './catalog.ts';
import { sectionHeading, type Context } from './context.ts';
import { MEMBER_SECTIONS } from './members.ts';
import { codeLink, firstId, referenceTo } from './references.ts';
import type { Borrowed } from './relations.ts';
import { memberRows, summaryTable, typeRow } from './tables.ts';

/** With fewer members, a table would only say them twice. */
const MIN_MEMBERS = 3;

/** Their members are seldom what a reader is after. */
const PLAIN_BASES = ['System.Attribute', 'System.EventArgs'];

function section(context: Context, page: TypePage, word: Word, parts: (string | false | undefined)[]): string {
  const content = blocks(...parts);
  return content && blocks(sectionHeading(context, page, word), content);
}

function glance(context: Context, page: TypePage): string {
  if (page.type.members.length < MIN_MEMBERS) return '';
  const tables = Object.entries(MEMBER_SECTIONS).map(([kind, word]) => {
    const rows = page.groups
      .filter((group) => group.kind === kind)
      .flatMap((group) => memberRows(context, page, group));
    return summaryTable(context, context.say(word), rows);
  });
  return section(context, page, 'atAGlance', tables);
}

const KINDS = Object.keys(MEMBER_SECTIONS);

function borrowedTable(context: Context, { owner, groups }: Borrowed): string {
  const inOrder = groups.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const title = context.say('from', { type: codeLink(context.catalog, referenceTo(owner.type)) });
  return summaryTable(
    context,
    title,
    inOrder.flatMap((group) => memberRows(context, owner, group)),
  );
}

/** The members of a base type from outside the library are left to its own page. */
function outsideBase({ catalog, say }: Context, { type }: TypePage): string | false {
  const base = type.bases?.findLast((name) => !catalog.has(firstId(name)));
  return (
    !!base && !PLAIN_BASES.includes(firstId(base)) && say('inheritedFromOutside', { type: codeLink(catalog, base) })
  );
}

/** All that can be done with a type, in tables: its own members, its nested types, and what other types give it. */
export function overviewSections(context: Context, page: TypePage): string[] {
  const { relations, say } = context;
  const tablesOf = (lists: Borrowed[]): string[] => lists.map((borrowed) => borrowedTable(context, borrowed));
  const nested = relations.nestedIn(page).map((inner) => typeRow(context, inner));
  const inherited = tablesOf(relations.inheritedBy(page));
  return [
    glance(context, page),
    section(context, page, 'nestedTypes', [summaryTable(context, say('name'), nested)]),
    section(context, page, 'inheritedMembers', [...inherited, outsideBase(context, page)]),
    section(context, page, 'extensionMethods', tablesOf(relations.extensionsOf(page))),
  ];
}
