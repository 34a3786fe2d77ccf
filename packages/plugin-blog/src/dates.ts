import { spawnSync } from 'node:child_process';
import path from 'node:path';

const DAY = /(?<year>\d{4})-(?<month>\d\d?)-(?<day>\d\d?)/;
const TIME = /(?<time>\d\d:\d\d(?::[\d.]+)?)/;
const ZONE = /(?<zone>Z|[+-]\d\d:?\d\d)/;
const ISO = new RegExp(`^${DAY.source}(?:[T ]${TIME.source} ?${ZONE.source}?)?$`);

/** An ISO date and time in UTC. A text with no time zone is read as UTC, so that every machine builds the same site. */
export function parseDate(text: string): string | undefined {
  const parts = ISO.exec(text.trim())?.groups;
  if (!parts) return undefined;
  const { year = '', month = '', day = '', time = '00:00', zone = 'Z' } = parts;
  const calendarDay = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  // JavaScript would take 30 February for a day in March.
  const exists = new Date(calendarDay).toJSON()?.startsWith(calendarDay);
  if (!exists) return undefined;
  const date = new Date(`${calendarDay}T${time}${zone}`);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

function git(folder: string, ...args: string[]): string {
  return spawnSync('git', args, { cwd: folder, encoding: 'utf8' }).stdout?.trim() ?? '';
}

/** Returns when the file was first committed, or nothing in a shallow clone, whose history is cut off. */
export function firstCommitDate(file: string): string | undefined {
  const folder = path.dirname(file);
  if (git(folder, 'rev-parse', '--is-shallow-repository') !== 'false') return undefined;
  const dates = git(folder, 'log', '--follow', '--format=%cI', '--', path.basename(file)).split('\n');
  return parseDate(dates.at(-1) ?? '');
}
