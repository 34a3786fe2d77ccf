import { badge, blocks, code, escape, webLink } from '../markdown.ts';
import type { TypePage } from './catalog.ts';
import type { Context } from './context.ts';
import { signatureBlock } from './references.ts';
import type { Declared } from './types.ts';

export function sourceUrl(
  { options, assemblies }: Context,
  { type }: TypePage,
  { source }: Declared,
): string | undefined {
  const pattern = options.sourceUrl ?? assemblies.find(({ name }) => name === type.assembly)?.sourceUrl;
  if (!source || !pattern) return undefined;
  const [, file = '', line] = /^(.*?)(?::(\d+))?$/.exec(source)!;
  const url = line ? pattern.replaceAll('{line}', line) : pattern.replace(/[#&?][^#&?]*\{line\}[^#&]*/g, '');
  return url.replaceAll('{path}', file.split('/').map(encodeURIComponent).join('/'));
}

/** Where and since when something can be used. */
function badges({ say }: Context, { frameworks, platforms, since }: Partial<Declared>): string[] {
  const list = (names: string[]): string => escape(names.join(', '));
  return [
    since && badge(say('addedIn', { version: escape(since) }), 'success'),
    frameworks && badge(say('appliesToFrameworks', { frameworks: list(frameworks) }), 'info'),
    platforms?.supported && badge(say('supportedOn', { platforms: list(platforms.supported) }), 'info'),
    platforms?.unsupported && badge(say('unsupportedOn', { platforms: list(platforms.unsupported) }), 'info'),
  ].filter((text) => text !== undefined);
}

function framed(context: Context, declaration: string, marks: string[], links: string[] = [], id?: string): string {
  const line = (className: string, parts: string[]): string | false =>
    parts.length > 0 && `<div className="${className}" data-search="false">${parts.join(' ')}</div>`;
  return blocks(
    `<div className="dotnet-declaration"${id ? ` id="${id}"` : ''}>`,
    signatureBlock(context.catalog, declaration),
    line('dotnet-links', links),
    line('dotnet-badges', marks),
    '</div>',
  );
}

/** A declaration in its frame, followed by those that other frameworks have in its place. `id` is for an overload. */
export function declarations(
  context: Context,
  subject: Declared,
  { id, source }: { id?: string; source?: string } = {},
): string {
  const label = context.text('overloadLink').replaceAll('"', '&quot;');
  const links = [
    source && webLink(context.say('source'), source),
    id && `<a href="#${id}" aria-label="${label}">#</a>`,
  ];
  const own = framed(
    context,
    subject.declaration,
    badges(context, subject),
    links.filter((link) => link !== undefined),
    id,
  );
  const variants = (subject.variants ?? []).map((variant) =>
    framed(context, variant.declaration, badges(context, variant)),
  );
  return blocks(own, ...variants);
}

/** The warnings about something obsolete or experimental. */
export function warnings({ say }: Context, { obsolete, obsoleteIsError, experimental }: Declared): string {
  const notes: string[] = [];
  if (obsolete !== undefined) {
    const text = [escape(obsolete) || say('obsoleteAdvice'), obsoleteIsError && say('obsoleteIsError')];
    notes.push(blocks(`:::${obsoleteIsError ? 'danger' : 'warning'}[${say('obsolete')}]`, ...text, ':::'));
  }
  if (experimental) {
    const { id, message = '', url } = experimental;
    const advice = say('experimentalAdvice', { id: webLink(code(id), url) });
    notes.push(blocks(`:::warning[${say('experimental')}]`, escape(message), advice, ':::'));
  }
  return blocks(...notes);
}
