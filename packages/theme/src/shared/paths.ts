export const isExternal = (href: string): boolean => /^(https?:)?\/\//.test(href);

const withoutTrailingSlash = (path: string): string => (path.endsWith('/') ? path.slice(0, -1) : path);

export const isSamePath = (a: string | undefined, b: string): boolean =>
  a !== undefined && withoutTrailingSlash(a) === withoutTrailingSlash(b);

/** Whether `path` is `root` or lies under it. */
export const isWithin = (path: string, root: string): boolean =>
  `${withoutTrailingSlash(path)}/`.startsWith(`${withoutTrailingSlash(root)}/`);

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const hashTarget = (): HTMLElement | null => document.getElementById(decode(location.hash.slice(1)));
