import { NOT_FOUND } from '../../../shared/page-data.ts';
import type { HeadTag } from '../../../shared/types/head.ts';
import type { Route } from '../../../shared/types/route.ts';
import type { Project } from '../1-config/load-project.ts';
import type { HoistedTag } from './scan-markup.ts';
import { staticUrl } from './site-tags.ts';

/** A page has one of each. Other names, such as `article:tag`, may be repeated. */
const SINGLE_NAMES = new Set(['title', 'canonical', 'description', 'keywords', 'robots', 'viewport']);
const SINGLE_PROPERTIES = new Set(['og:title', 'og:description', 'og:type', 'og:url']);

const isSingle = (name = ''): boolean =>
  SINGLE_NAMES.has(name) || SINGLE_PROPERTIES.has(name) || name.startsWith('twitter:');

function metaTags(key: 'name' | 'property', contents: Record<string, string | undefined>): HeadTag[] {
  const given = Object.entries(contents).filter(([, content]) => content);
  return given.map(([name, content]) => ({ tagName: 'meta', attributes: { [key]: name, content } }));
}

const imageUrl = ({ site }: Project, image?: string): string | undefined =>
  image && new URL(staticUrl(site, image), site.url).href;

/** The config's `metadata` may replace these tags. */
function defaultTags(project: Project, route: Route): HeadTag[] {
  const { site, config } = project;
  return [
    ...metaTags('name', {
      viewport: 'width=device-width, initial-scale=1',
      generator: 'mapdocs',
      'twitter:card': route.image || config.image ? 'summary_large_image' : 'summary',
    }),
    ...metaTags('property', {
      'og:type': 'website',
      'og:site_name': site.title,
      'og:locale': site.locales.find(({ name }) => name === route.locale)?.htmlLang.replace('-', '_'),
      'og:image': imageUrl(project, config.image),
    }),
  ];
}

function routeTags(project: Project, route: Route, translations: Record<string, string>): HeadTag[] {
  const { site, config } = project;
  const languages = [...site.locales, { name: site.defaultLocale, htmlLang: 'x-default' }];
  const translated = site.locales.length > 1 ? languages.filter(({ name }) => translations[name]) : [];
  return [
    ...metaTags('name', {
      robots: config.noIndex || route.noIndex ? 'noindex, nofollow' : '',
      keywords: route.keywords?.join(', '),
    }),
    ...metaTags('property', {
      'og:title': route.title,
      'og:description': route.description,
      'og:url': route.layout === NOT_FOUND ? '' : site.url + route.path,
      'og:image': imageUrl(project, route.image),
    }),
    ...translated.map(({ name, htmlLang }) => ({
      tagName: 'link',
      attributes: { rel: 'alternate', hreflang: htmlLang, href: site.url + translations[name] },
    })),
  ];
}

/** What a tag is about, such as `description`. A later tag of the same name replaces it. */
function nameOf({ tagName, attributes = {} }: HeadTag): string | undefined {
  if (tagName === 'title') return 'title';
  if (attributes.rel === 'canonical') return 'canonical';
  const name = tagName === 'meta' && (attributes.name ?? attributes.property);
  return name ? String(name).toLowerCase() : undefined;
}

/** A title or a description that a component set is meant for shared links too. The first title is the runtime's. */
function sharedLinkTags(hoisted: HoistedTag[]): HeadTag[] {
  const ownTitles = hoisted.filter((tag) => nameOf(tag) === 'title').slice(1);
  const description = hoisted.findLast((tag) => nameOf(tag) === 'description')?.attributes?.content;
  return metaTags('property', { 'og:title': ownTitles.at(-1)?.text, 'og:description': String(description ?? '') });
}

/** The tags of `later` take the place of earlier ones of the same name. */
function override(earlier: HeadTag[], later: HeadTag[]): HeadTag[] {
  const names = later.map(nameOf);
  const kept = earlier.filter((tag) => !nameOf(tag) || !names.includes(nameOf(tag)));
  const isRepeated = (index: number) => isSingle(names[index]) && names.includes(names[index], index + 1);
  return [...kept, ...later.filter((_, index) => !isRepeated(index))];
}

/** The tags that describe a page, from the site's defaults to what its own components set. */
export function pageMetadata(
  project: Project,
  route: Route,
  translations: Record<string, string>,
  hoisted: HoistedTag[],
): HeadTag[] {
  const layers = [
    defaultTags(project, route),
    project.config.metadata.map((attributes) => ({ tagName: 'meta', attributes })),
    routeTags(project, route, translations),
    sharedLinkTags(hoisted),
    route.headTags ?? [],
    hoisted,
  ];
  return layers.reduce(override);
}

export const forbidsIndexing = (tags: HeadTag[]): boolean =>
  tags.some((tag) => nameOf(tag) === 'robots' && /\b(noindex|none)\b/i.test(String(tag.attributes?.content)));
