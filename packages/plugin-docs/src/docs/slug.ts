/** `01-intro` is `intro` at position 1. A name that starts like a version or a date, such as `3-0`, has no prefix. */
export function splitNumberPrefix(name: string): { name: string; position?: number } {
  const [, digits, rest] = /^(?!\d+[-_.]\d)(\d+)\s*[-_.]+\s*([^-_.\s].*)$/.exec(name) ?? [];
  return rest ? { name: rest, position: Number(digits) } : { name };
}

/** Starts with a slash, and ends with one if `slug` does. Undefined if it climbs out of the root. */
export function resolveSlug(slug: string, folders: string[] = []): string | undefined {
  const segments = slug.startsWith('/') ? [] : [...folders];
  for (const segment of slug.split('/')) {
    if (segment === '..' && segments.pop() === undefined) return undefined;
    if (segment && segment !== '.' && segment !== '..') segments.push(segment);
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

/** A doc's id and URL by Docusaurus's rules. `file` is relative to the version's folder. */
export function identify(file: string, own: { id?: string; slug?: string }, hasPrefixes: boolean): Identity {
  const parts = file.replace(/\.[^.]+$/, '').split('/');
  const fileName = parts.pop()!;
  const split: typeof splitNumberPrefix = hasPrefixes ? splitNumberPrefix : (name) => ({ name });
  const folders = parts.map((part) => split(part).name);
  const { name: bareName, position } = split(fileName);
  const name = own.id ?? bareName;
  const isIndex = ['index', 'readme', parts.at(-1)?.toLowerCase()].includes(fileName.toLowerCase());
  const wanted = own.slug === undefined ? (isIndex ? './' : name) : decodeUrl(own.slug).normalize();
  return { id: [...folders, name].join('/'), name, slug: resolveSlug(wanted, folders), position, isIndex };
}
