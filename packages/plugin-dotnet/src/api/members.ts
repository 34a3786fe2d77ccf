import { blocks, code, escape, facts, OUTPUT_FENCE } from '../markdown.ts';
import type { Word } from '../words.ts';
import type { MemberGroup, TypePage } from './catalog.ts';
import { sectionHeading, type Context } from './context.ts';
import { declarations, sourceUrl, warnings } from './declarations.ts';
import { memberText, sharedText, type FullText } from './text.ts';
import type { ApiMember, Declared } from './types.ts';

export const MEMBER_SECTIONS: Record<ApiMember['kind'], Word> = {
  constructor: 'constructors' as const,
  value: 'values',
  field: 'fields',
  property: 'properties',
  method: 'methods',
  event: 'events',
  operator: 'operators',
  explicit: 'explicitImplementations',
};

/** The facts under a declaration's text. */
export function details({ say }: Context, subjects: Declared[], text: FullText): string {
  function described(key: 'parameters' | 'typeParameters'): Record<string, string | undefined> {
    const descriptions = new Map(Object.entries(text[key] ?? {}));
    const names = new Set(subjects.flatMap((subject) => subject[key] ?? []));
    return Object.fromEntries([...names].map((name) => [code(name), descriptions.get(name)]));
  }
  return facts({
    ...described('typeParameters'),
    ...described('parameters'),
    [say(subjects[0]!.declaration.endsWith('}') ? 'value' : 'returns')]: text.returns,
    [say('default')]: text.default,
    [say('throws')]: text.exceptions?.join('\n\n'),
  });
}

export const exampleText = ({ text }: Context, example: string): string =>
  example.replaceAll(`\`${OUTPUT_FENCE}\n`, `\`text title="${text('output')}"\n`);

/** Its label sets it apart from the declarations around it. */
const labelledExample = (context: Context, example: string): string =>
  blocks(`<div className="dotnet-label">${context.say('example')}</div>`, exampleText(context, example));

/** Overloads of which the same is said. They share one text. */
interface Family {
  key: string;
  members: ApiMember[];
  text: FullText;
}

const agree = (a: Record<string, string> = {}, b: Record<string, string> = {}): boolean =>
  Object.keys(a).every((name) => !Object.hasOwn(b, name) || a[name] === b[name]);

function familiesOf(context: Context, page: TypePage, { overloads }: MemberGroup): Family[] {
  const families: Family[] = [];
  for (const member of overloads) {
    const text = memberText(context, page, member);
    const { parameters, typeParameters, ...prose } = text;
    const key = JSON.stringify([prose, warnings(context, member)]);
    const family = families.find(
      (other) =>
        other.key === key &&
        agree(parameters, other.text.parameters) &&
        agree(typeParameters, other.text.typeParameters),
    );
    if (!family) {
      families.push({ key, members: [member], text });
      continue;
    }
    family.members.push(member);
    family.text.parameters = { ...family.text.parameters, ...parameters };
    family.text.typeParameters = { ...family.text.typeParameters, ...typeParameters };
  }
  return families;
}

function groupText(context: Context, page: TypePage, group: MemberGroup): string {
  const shared = sharedText(context, page, group.name);
  const families = familiesOf(context, page, group);
  // What is said of them all comes first, and once.
  const lead = families.length > 1 && shared?.summary;
  const explained = new Set<string>();
  function declare(member: ApiMember): string {
    const id = group.overloads.length > 1 ? page.anchors.get(member) : undefined;
    return declarations(context, member, { id, source: sourceUrl(context, page, member) });
  }
  const parts = families.map(({ members, text }) => {
    const lists = details(context, members, text);
    const isNew = !shared || !explained.has(lists);
    explained.add(lists);
    return blocks(
      ...members.map(declare),
      warnings(context, members[0]!),
      text.summary !== lead && text.summary,
      text.remarks,
      isNew && lists,
      text.example && labelledExample(context, text.example),
      text.seeAlso && `${context.say('seeAlso')}: ${text.seeAlso.join(', ')}`,
    );
  });
  return blocks(`### ${escape(group.name)} {#${group.anchor}}`, lead, ...parts);
}

export function memberSections(context: Context, page: TypePage): string[] {
  return Object.entries(MEMBER_SECTIONS).map(([kind, word]) => {
    const texts = page.groups.filter((group) => group.kind === kind).map((group) => groupText(context, page, group));
    return texts.length > 0 ? blocks(sectionHeading(context, page, word), ...texts) : '';
  });
}
