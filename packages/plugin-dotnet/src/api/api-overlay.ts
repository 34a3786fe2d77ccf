import type { Problem } from '@mapdocs/core';
import { joinLines, splitAt, type MarkdownLine } from '../markdown.ts';
import { takeKey, type Overlay } from '../overlay.ts';
import { didYouMean, error } from '../workspace.ts';
import type { MemberGroup, TypePage } from './catalog.ts';
import type { ApiMember, Declared, Docs } from './types.ts';

/** What an overlay says of a type, of a member, or of all the overloads of one. */
export interface Text extends Pick<Docs, 'summary' | 'returns' | 'parameters' | 'typeParameters'> {
  default?: string;
}

export interface ApiOverlay {
  /** The text between the summary and the first section, with the tags that are about the type. */
  intro: Text;
  /** The sections on either side of `## Members`. */
  before: string;
  after: string;
  members: Map<MemberGroup | ApiMember, Text>;
  targets?: string[];
}

const TARGETS =
  'All Assembly Class Constructor Delegate Enum Event Field GenericParameter Interface Method Module Parameter Property ReturnValue Struct'.split(
    ' ',
  );
const TAG = /^@(param|typeparam|returns|default)(?:\s+|$)/;

type Report = (message: string, remedy: string, line: MarkdownLine | undefined) => void;

/** A tag runs to the next tag or empty line. Everything else is the text. */
function readText(lines: MarkdownLine[], subjects: Declared[], report: Report): Text {
  const [prose, ...tags] = splitAt(lines, TAG);
  const text: Text = {};
  for (const part of tags) {
    const end = part.findIndex((line) => !line.text.trim() || line.fenced);
    prose.push(...(end < 0 ? [] : part.splice(end)));
    const [prefix, tag] = TAG.exec(part[0]!.text)!;
    const value = joinLines(part)
      .slice(prefix.length)
      .replace(/\s*\n\s*/g, ' ');
    if (tag === 'returns' || tag === 'default') {
      text[tag] = value;
      continue;
    }
    const key = tag === 'param' ? 'parameters' : 'typeParameters';
    const [, name = '', description = ''] = /^`?([^\s`]*)`?\s*(.*)/.exec(value)!;
    const known = [...new Set(subjects.flatMap((subject) => subject[key] ?? []))];
    if (known.includes(name)) (text[key] ??= {})[name] = description;
    else {
      const remedy = didYouMean(name, known, known.length > 0 ? `It has: ${known.join(', ')}.` : 'Remove the line.');
      report(`${subjects[0]!.name} has no ${tag === 'param' ? '' : 'type '}parameter "${name}".`, remedy, part[0]);
    }
  }
  const summary = joinLines(prose);
  return summary.trim() ? { ...text, summary } : text;
}

const squeeze = (text: string): string => text.replace(/[\s?`\\]/g, '');

/** What a `###` heading names: a member with all its overloads, or one overload. */
function findMember({ type, groups }: TypePage, heading: MarkdownLine, report: Report) {
  const written = heading.text.replace(/^###\s*/, '').trim();
  const wanted = squeeze(written);
  const group = groups.find(({ name }) => squeeze(name) === wanted);
  if (group) return group;
  const spellings = ({ name, overload = '' }: ApiMember) => [name + overload, name + overload.replace(/^<.*?>/, '')];
  for (const form of [0, 1]) {
    const overload = type.members.find((member) => squeeze(spellings(member)[form]!) === wanted);
    if (overload) return overload;
  }

  const namesake = groups.find(({ name }) => squeeze(name) === wanted.replace(/[<(].*/, ''));
  const names = groups.map(({ name }) => name);
  const remedy = namesake
    ? `Write one of: ${[namesake.name, ...namesake.overloads.map((member) => spellings(member)[0])].join('; ')}.`
    : didYouMean(written, names, names.length > 0 ? `Its members are: ${names.join(', ')}.` : 'Remove the section.');
  report(`${type.name} has no member ${written}.`, remedy, heading);
  return undefined;
}

function readTargets({ type }: TypePage, overlay: Overlay, report: Report): string[] | undefined {
  const line = overlay.frontMatter.get('targets')?.[0];
  const given = takeKey(overlay, 'targets');
  if (given == null) return undefined;
  const targets = [given].flat().map(String);
  const unknown = targets.find((target) => !TARGETS.includes(target));
  if (!type.usage) report(`${type.name} is not an attribute.`, 'Remove "targets".', line);
  else if (unknown)
    report(
      `"${unknown}" is not an attribute target.`,
      didYouMean(unknown, TARGETS, `Use: ${TARGETS.join(', ')}.`),
      line,
    );
  return targets;
}

export function readApiOverlay(page: TypePage, overlay: Overlay | undefined, problems: Problem[]): ApiOverlay {
  const members: ApiOverlay['members'] = new Map();
  if (!overlay) return { intro: {}, before: '', after: '', members };
  const report: Report = (message, remedy, line) =>
    problems.push(error(message, remedy, { file: overlay.file, line: line?.number }));

  const [intro, ...sections] = splitAt(overlay.body, /^## /);
  const found = sections.findIndex(([heading]) => /^## +Members\s*$/.test(heading!.text));
  const at = found < 0 ? sections.length : found;
  const [lead, ...entries] = splitAt(sections[at]?.slice(1) ?? [], /^### /);
  for (const [heading, ...lines] of entries) {
    const member = findMember(page, heading!, report);
    if (!member) continue;
    if (members.has(member)) report(`${member.name} is described twice.`, 'Join the two sections.', heading);
    members.set(member, readText(lines, 'overloads' in member ? member.overloads : [member], report));
  }

  // Without a place for the members, they still belong above the links that close a page.
  const closing = found < 0 && /^## +See also/i.test(sections.at(-1)?.[0]!.text ?? '') ? sections.splice(-1) : [];
  return {
    intro: readText(intro, [page.type], report),
    before: joinLines([...sections.slice(0, at).flat(), ...lead]),
    after: joinLines([...sections.slice(at + 1), ...closing].flat()),
    members,
    targets: readTargets(page, overlay, report),
  };
}
