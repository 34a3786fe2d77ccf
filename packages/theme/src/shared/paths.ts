export const isExternal = (href: string): boolean => /^(https?:)?\/\//.test(href);

const bare = (path: string): string => (path.endsWith('/') ? path.slice(0, -1) : path);

export const isSamePath = (a: string | undefined, b: string): boolean => a !== undefined && bare(a) === bare(b);

/** Whether `path` is `root` or lies under it. */
export const isWithin = (path: string, root: string): boolean => `${bare(path)}/`.startsWith(`${bare(root)}/`);

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const hashTarget = (): HTMLElement | null => document.getElementById(decode(location.hash.slice(1)));
