import path from 'node:path';
import { styleText } from 'node:util';
import type { Problem } from '../../shared/types/problem.ts';
import { relativePath } from '../util/files.ts';

const MAX_PLACES = 10;

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb' ? styleText(style, text) : text;
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

function placeOf(siteDir: string, { file, line, column }: Problem): string {
  return file
    ? [relativePath(siteDir, path.resolve(siteDir, file)), line, line && column].filter(Boolean).join(':')
    : '';
}

export interface ProblemGroup extends Pick<Problem, 'severity' | 'message' | 'remedy'> {
  places: string[];
}

/** A page's fault comes up once per locale and version, and a component's once per page. Errors come last. */
export function groupProblems(siteDir: string, problems: Problem[]): ProblemGroup[] {
  const groups = new Map<string, Omit<ProblemGroup, 'places'> & { places: Set<string> }>();
  for (const problem of problems) {
    const { severity, message, remedy } = problem;
    const key = severity + message + remedy;
    if (!groups.has(key)) groups.set(key, { severity, message, remedy, places: new Set() });
    groups.get(key)!.places.add(placeOf(siteDir, problem));
  }
  const all = [...groups.values()].map((group) => ({ ...group, places: [...group.places].filter(Boolean) }));
  return all.sort((a, b) => b.severity.localeCompare(a.severity));
}

export function printProblems(groups: ProblemGroup[]): void {
  for (const { severity, message, remedy, places } of groups) {
    const label = paint(severity === 'error' ? 'red' : 'yellow', severity);
    const shown = process.env.MAPDOCS_DEBUG ? places : places.slice(0, MAX_PLACES);
    const heads = (shown.length > 0 ? shown : ['']).map((place) => `${label} ${paint('cyan', place)}`.trimEnd());
    if (shown.length < places.length)
      heads.push(`and ${count(places.length - shown.length, 'more place')} (--debug lists all)`);
    const text = [message, remedy && paint('dim', remedy)].filter(Boolean).join('\n');
    console.error(`${heads.join('\n')}\n${text.replace(/^/gm, '  ')}\n`);
  }
}
