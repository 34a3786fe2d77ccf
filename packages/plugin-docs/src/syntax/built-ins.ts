import { withoutFences } from '../source/fences.ts';

/** The theme registers its `<Badge>` as `Theme/Badge`, which leaves the plain name to a site's own component. */
const PREFIX = 'Theme/';

/** The registered name of the theme's component for a tag, unless a site or a plugin has registered its own. */
export function builtInName(tag: string, components: string[]): string | undefined {
  return !components.includes(tag) && components.includes(PREFIX + tag) ? PREFIX + tag : undefined;
}

/** The tag that an author writes for a registered component. */
export const tagOf = (name: string): string => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : name);

/** How each component looks when it is surely meant as one. */
const CLEAR_USES = {
  Badge: /<Badge\s+(text|type|variant)=/,
  LinkCard: /<LinkCard\s[^<]*?\bhref=/,
  CardGrid: /<CardGrid>\s*<LinkCard\s/,
  Steps: /<Steps>[ \t]*\n[\s>]*\d+[.)]\s/,
  FileTree: /<FileTree>[ \t]*\n[\s>]*[-*+]\s/,
};

const INLINE_CODE = /(`+)[^`\n]+\1/g;

/**
 * The names that are components in a file. In `.md`, `List<Badge>` and XML such as `<Steps>…</Steps>` must stay text,
 * so a built-in name counts only in a file that clearly uses it as the component.
 */
export function componentsIn(text: string, components: string[]): string[] {
  const mentioned = Object.entries(CLEAR_USES).filter(([tag, use]) => builtInName(tag, components) && use.test(text));
  if (mentioned.length === 0) return components;
  const prose = withoutFences(text).replace(INLINE_CODE, '');
  const used = mentioned.filter(([, use]) => use.test(prose)).map(([tag]) => tag);
  return [...components, ...used];
}
