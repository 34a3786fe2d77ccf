const NUMBER_PREFIX = /^(\d+)\s*[-_.]+\s*([^-_.\s].*)$/;
const VERSION_OR_DATE = /^\d+[-_.]\d/;

/** `01-intro` is `intro` at position 1. A name that starts like a version or a date, such as `3-0`, has no prefix. */
export function splitNumberPrefix(name: string, hasPrefixes: boolean): { name: string; position?: number } {
  if (!hasPrefixes || VERSION_OR_DATE.test(name)) return { name };
  const [, digits, rest] = NUMBER_PREFIX.exec(name) ?? [];
  return rest ? { name: rest, position: Number(digits) } : { name };
}

/** The result starts with a slash, and ends with one if `slug` names a folder. It is undefined outside the root. */
export function resolveSlug(slug: string, folders: string[] = []): string | undefined {
  const segments = slug.startsWith('/') ? [] : [...folders];
  for (const segment of slug.split('/')) {
    if (segment === '..') {
      if (segments.length === 0) return undefined;
      segments.pop();
    } else if (segment && segment !== '.') segments.push(segment);
  }
  const isFolder = segments.length > 0 && /(^|\/)\.{0,2}$/.test(slug);
  return `/${segments.join('/')}${isFolder ? '/' : ''}`;
}

export function decodeUrl(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export interface Identity {
  id: string;
  /** The last part of the id. */
  name: string;
  /** From the version's root. Undefined if it points outside the docs. */
  slug: string | undefined;
  position?: number;
  /** It is the page of its folder. */
  isIndex: boolean;
}

/** Gives a doc's id and URL by Docusaurus's rules. `file` is relative to the version's folder. */
export function identify(file: string, own: { id?: string; slug?: string }, hasPrefixes: boolean): Identity {
  const parts = file.replace(/\.[^.]+$/, '').split('/');
  const fileName = parts.pop() ?? '';
  const folders = parts.map((part) => splitNumberPrefix(part, hasPrefixes).name);
  const { name: bareName, position } = splitNumberPrefix(fileName, hasPrefixes);
  const name = own.id ?? bareName;
  const isIndex = ['index', 'readme', parts.at(-1)?.toLowerCase()].includes(fileName.toLowerCase());
  const defaultSlug = isIndex ? './' : name;
  const wanted = own.slug === undefined ? defaultSlug : decodeUrl(own.slug).normalize();
  return { id: [...folders, name].join('/'), name, slug: resolveSlug(wanted, folders), position, isIndex };
}
