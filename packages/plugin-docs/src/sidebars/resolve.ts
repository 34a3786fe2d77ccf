import { nearest, type JsonObject, type Problem } from '@mapdocs/core';
import Slugger from 'github-slugger';
import { labelOf, type DocFile } from '../docs/doc.ts';
import { fallbackLang, isPublished, langOf, type Edition } from '../docs/edition.ts';
import { decodeUrl, resolveSlug } from '../docs/slug.ts';
import { lineOf } from '../source/files.ts';
import { generateItems } from './generate.ts';
import type { CategoryConfig, DocConfig, ItemConfig, ListingConfig } from './schema.ts';

/** A sidebar item with its final label and URL, and the page that it stands for. */
export interface Entry {
  label: string;
  href?: string;
  className?: string;
  description?: string;
  /** Set where the label is not translated. */
  lang?: string;
  /** Set where the description is not translated. */
  descriptionLang?: string;
  customProps?: JsonObject;
  html?: string;
  doc?: DocFile;
  /** It links to `doc`, but does not make this sidebar the doc's own. */
  isRef?: boolean;
  /** A category's generated page. */
  listing?: ListingConfig & {
    slug: string;
    title: string;
    /** An earlier release served it here. */ otherSlug?: string;
  };
  /** Only a category has them. */
  children?: Entry[];
  collapsible?: boolean;
  collapsed?: boolean;
}

/** Finds a doc by id, or reports that there is none. */
export function findDoc(
  edition: Edition,
  id: string,
  place: () => Pick<Problem, 'file' | 'line'>,
): DocFile | undefined {
  const { byId, docs, version, problems } = edition;
  const doc = byId.get(id.normalize());
  if (doc) return doc;
  const byFileName = docs.find(({ path }) => path === id || path.replace(/\.\w+$/, '') === id);
  const match = byFileName?.id ?? nearest(id, byId.keys()) ?? docs.find(({ name }) => name === id)?.id;
  const remedy = match
    ? `Did you mean "${match}"?`
    : 'An id is the path of a page without its extension and number prefixes.';
  problems.push({
    severity: 'error',
    ...place(),
    message: `No doc has the id "${id}" in version ${version.name}.`,
    remedy,
  });
  return undefined;
}

/** Under the base URL `/docs/`, the path `/docs/intro` has two readings. As in Markdown, the one with a doc holds. */
function rootedHref({ site, locale, docs, href: hrefOf }: Edition, href: string): string {
  const [usual, nested] = [site.link(href, locale), site.link(site.baseUrl + href.slice(1), locale)];
  if (usual === nested) return usual;
  const hasDoc = (url: string) => docs.some(({ slug }) => hrefOf(slug) === url.replace(/[?#].*/, ''));
  return !hasDoc(usual) && hasDoc(nested) ? nested : usual;
}

function linkHref(edition: Edition, href: string, addsBaseUrl = true): string {
  const { site, skipCheck } = edition;
  const unchecked = href.replace(/^pathname:\/\//, '');
  const isRooted = addsBaseUrl && /^\/(?!\/)/.test(unchecked);
  if (unchecked === href) return isRooted ? rootedHref(edition, href) : href;
  const url = isRooted && !unchecked.startsWith(site.baseUrl) ? site.baseUrl + unchecked.slice(1) : unchecked;
  skipCheck.push(url);
  return url;
}

/** Takes out what nobody sees in a label: padding, the kind of each space, and how accents are stored. */
const cleanLabel = (label: string): string => label.normalize().replace(/\s+/g, ' ').trim();

/** Gives each listing its slug. That comes from the untranslated label, so it is the same in every locale. */
function listingSlugger(clean: (label: string) => string) {
  const slugger = new Slugger();
  return (label: string, { slug }: ListingConfig): string | undefined => {
    if (slug !== undefined) return resolveSlug(clean(decodeUrl(slug)));
    return `/category/${slugger.slug(clean(label)) || slugger.slug('category')}`;
  };
}

export function resolveSidebars(edition: Edition): Map<string, Entry[]> {
  const { sidebars, labels, options, problems } = edition;
  const slugOfListing = listingSlugger(cleanLabel);
  // The first release took a label as it was typed, and those URLs must keep working.
  const earlierSlugOf = listingSlugger((label) => label);
  const untranslated = fallbackLang(edition);
  const named = (id: string, file = sidebars.file) => findDoc(edition, id, () => ({ file, line: lineOf(file, id) }));

  function resolveDoc(item: DocConfig, sidebar: string): Entry[] {
    const doc = item.doc ?? named(item.id);
    if (!doc || !isPublished(edition, doc)) return [];
    const { frontMatter, description } = doc;
    const key = item.key ?? frontMatter.sidebar_key;
    const translated = labels.get(`sidebar.${sidebar}.doc.${key ?? item.label}`);
    const label = key && translated ? translated : labelOf(doc, translated ?? item.label);
    const className = item.className ?? frontMatter.sidebar_class_name;
    const customProps = item.customProps ?? frontMatter.sidebar_custom_props;
    const isRef = item.type === 'ref';
    const descriptionLang = langOf(edition, doc);
    const originalLang = label === item.label ? untranslated : descriptionLang;
    const lang = label === translated ? undefined : originalLang;
    const href = edition.href(doc.slug);
    return [{ label, lang, href, className, customProps, description, descriptionLang, doc, isRef }];
  }

  function resolveListing(item: CategoryConfig, link: ListingConfig, label: string, key: string): Entry['listing'] {
    const slug = slugOfListing(item.label, link);
    const otherSlug = earlierSlugOf(item.label, link);
    if (!slug) {
      const file = item.file ?? sidebars.file;
      const message = `The slug "${link.slug}" points outside the docs.`;
      problems.push({
        severity: 'error',
        file,
        line: lineOf(file, link.slug ?? ''),
        message,
        remedy: 'Remove the "..".',
      });
      return undefined;
    }
    const translated = item.translation?.link?.type === 'generated-index' ? item.translation.link : undefined;
    const text = (name: 'title' | 'description') =>
      labels.get(`${key}.link.generated-index.${name}`) ?? translated?.[name] ?? link[name];
    return { ...link, slug, otherSlug, title: text('title') ?? label, description: text('description') };
  }

  function resolveCategory(item: CategoryConfig, sidebar: string): Entry[] {
    const { link, className, customProps, translation } = item;
    const key = `sidebar.${sidebar}.category.${item.key ?? item.label}`;
    const translated = labels.get(key) ?? translation?.label;
    const label = translated ?? item.label;
    const linked = link?.type === 'doc' ? named(link.id, item.file) : undefined;
    const doc = linked && isPublished(edition, linked) ? linked : undefined;
    const listing = link?.type === 'generated-index' ? resolveListing(item, link, label, key) : undefined;
    const slug = (doc ?? listing)?.slug;
    const description = translation?.description ?? item.description ?? (doc ?? listing)?.description;
    // A generated category may take its texts from its page.
    const langOfText = (isFromDoc: boolean) => (doc && isFromDoc ? langOf(edition, doc) : untranslated);
    const lang = translated ? undefined : langOfText(doc !== undefined && label === labelOf(doc));
    const originals = [item.description, doc?.description, link?.type === 'generated-index' && link.description];
    const descriptionLang = originals.includes(description) ? langOfText(description === doc?.description) : undefined;
    const href = slug && edition.href(slug);
    const entry = { label, lang, href, className, customProps, description, descriptionLang, doc };

    const children = resolveItems(item.items, sidebar);
    if (item.items.length === 0 && link?.type !== 'doc') {
      const file = item.file ?? sidebars.file;
      const message = `The category "${item.label}" has no items and no page, so it is left out.`;
      problems.push({
        severity: 'warning',
        file,
        line: lineOf(file, item.label),
        message,
        remedy: 'Give it items, or remove it.',
      });
    }
    if (children.length === 0) return doc ? [entry] : [];
    const collapsible = item.collapsible ?? options.sidebarCollapsible;
    return [
      {
        ...entry,
        listing,
        children,
        collapsible,
        collapsed: collapsible && (item.collapsed ?? options.sidebarCollapsed),
      },
    ];
  }

  function resolveItems(items: ItemConfig[], sidebar: string): Entry[] {
    return items.flatMap((item): Entry[] => {
      switch (item.type) {
        case 'autogenerated':
          return resolveItems(generateItems(edition, item.dirName), sidebar);
        case 'category':
          return resolveCategory(item, sidebar);
        case 'html':
          return [{ label: '', html: item.value, className: item.className, customProps: item.customProps }];
        case 'link': {
          const translated = labels.get(`sidebar.${sidebar}.link.${item.key ?? item.label}`);
          const text = translated ? { label: translated } : { label: item.label, lang: untranslated };
          const { className, customProps, description } = item;
          const href = linkHref(edition, item.href, item.autoAddBaseUrl);
          return [{ ...text, href, className, customProps, description, descriptionLang: untranslated }];
        }
        default:
          return resolveDoc(item, sidebar);
      }
    });
  }

  return new Map([...sidebars.byId].map(([id, items]) => [id, resolveItems(items, id)]));
}
