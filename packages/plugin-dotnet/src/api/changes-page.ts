import { toFence } from '../fences.ts';
import { blocks, bullets, code, escape, joinLines } from '../markdown.ts';
import type { Overlay } from '../overlay.ts';
import type { PageContent } from '../translator.ts';
import type { Word } from '../words.ts';
import type { Context } from './context.ts';
import { slugOf } from './names.ts';
import { codeLink, firstId, parseTarget, plain } from './references.ts';
import type { Release } from './types.ts';

/** Links to a type or a member, unless a later version has removed it. */
function mention({ catalog }: Context, reference: string): string {
  const { id, name, uid } = parseTarget(firstId(reference));
  const type = catalog.get(id)?.type;
  const exists = type && (!name || type.members.some((member) => member.uid === uid));
  return exists ? codeLink(catalog, reference) : code(plain(reference));
}

/** The lines that both declarations start and end with are shown once. */
function diff(before: string, after: string): string {
  const removed = before.split('\n');
  const added = after.split('\n');
  const head: string[] = [];
  const tail: string[] = [];
  while (removed.length > 0 && removed[0] === added[0]) {
    head.push(...removed.splice(0, 1));
    added.shift();
  }
  while (removed.length > 0 && removed.at(-1) === added.at(-1)) {
    tail.unshift(...removed.splice(-1));
    added.pop();
  }
  const marked = (mark: string, lines: string[]): string[] => lines.map((line) => `${mark} ${line}`);
  const lines = [...marked(' ', head), ...marked('-', removed), ...marked('+', added), ...marked(' ', tail)];
  return toFence('diff', lines.join('\n'));
}

function releaseSection(context: Context, release: Release): string {
  const { say, releases } = context;
  const hasOnePackage = releases.every((other) => other.package === release.package);
  const title = hasOnePackage ? release.version : `${release.package} ${release.version}`;
  const id = slugOf(`${release.package} ${release.version}`);
  const part = (word: Word, content: string): string => content && blocks(`### ${say(word)} {#${id}-${word}}`, content);
  const changed = release.changed.map(({ subject, before, after }) =>
    blocks(mention(context, subject), diff(before, after)),
  );
  const parts = blocks(
    part('removed', bullets(release.removed.map((reference) => code(plain(reference))))),
    part('changed', blocks(...changed)),
    part('added', bullets(release.added.map((reference) => mention(context, reference)))),
  );
  const compared = say('comparedWith', { version: escape(release.previous) });
  return blocks(`## ${escape(title)} {#${id}}`, parts ? compared : `${compared} ${say('noChanges')}`, parts);
}

export function changesPage(context: Context, overlay: Overlay | undefined): PageContent {
  const sections = context.releases.map((release) => releaseSection(context, release));
  return {
    // A removed name should be found here, but a present one on its own page.
    frontMatter: { title: context.text('changes'), search: { reference: true, weight: 0.3 } },
    body: blocks(
      overlay?.summary || context.say('changesDescription'),
      overlay && joinLines(overlay.body),
      ...sections,
    ),
  };
}
