import { blocks } from '../markdown.ts';
import type { Word } from '../words.ts';
import type { TypePage } from './catalog.ts';
import { sectionHeading, type Context } from './context.ts';
import { MEMBER_SECTIONS } from './members.ts';
import { codeLink, firstId, referenceTo } from './references.ts';
import type { MembersOfType } from './relations.ts';
import { memberRows, summaryTable, typeRow } from './tables.ts';

/** With fewer members, a table would only say them twice. */
const MIN_MEMBERS = 3;

/** The members of these types are seldom what a reader is after, so a page does not point to them. */
const PLAIN_BASES = ['System.Attribute', 'System.EventArgs'];

function section(context: Context, page: TypePage, word: Word, parts: (string | false | undefined)[]): string {
  const content = blocks(...parts);
  return content && blocks(sectionHeading(context, page, word), content);
}

function ownMembersSection(context: Context, page: TypePage): string {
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

function tableOfMembers(context: Context, { owner, groups }: MembersOfType): string {
  const inOrder = groups.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const title = context.say('from', { type: codeLink(context.catalog, referenceTo(owner.type)) });
  const rows = inOrder.flatMap((group) => memberRows(context, owner, group));
  return summaryTable(context, title, rows);
}

/** The members of a base type from outside the library are left to its own page. */
function outsideBase({ catalog, say }: Context, { type }: TypePage): string {
  const base = type.bases?.findLast((name) => !catalog.has(firstId(name)));
  if (!base || PLAIN_BASES.includes(firstId(base))) return '';
  return say('inheritedFromOutside', { type: codeLink(catalog, base) });
}

/** Writes the tables of a type's own members, nested types, inherited members and extension methods. */
export function overviewSections(context: Context, page: TypePage): string[] {
  const { relations, say } = context;
  const tablesOf = (lists: MembersOfType[]): string[] => lists.map((members) => tableOfMembers(context, members));
  const nested = relations.nestedIn(page).map((inner) => typeRow(context, inner));
  const inherited = tablesOf(relations.inheritedBy(page));
  return [
    ownMembersSection(context, page),
    section(context, page, 'nestedTypes', [summaryTable(context, say('name'), nested)]),
    section(context, page, 'inheritedMembers', [...inherited, outsideBase(context, page)]),
    section(context, page, 'extensionMethods', tablesOf(relations.extensionsOf(page))),
  ];
}
