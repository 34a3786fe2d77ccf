import { useSite } from '../context.ts';
import { isExternal, withBase } from '../../shared/paths.ts';

type WithBaseUrl = (url: string, options?: { absolute?: boolean }) => string;

export function useBaseUrlUtils(): { withBaseUrl: WithBaseUrl } {
  const site = useSite();
  const withBaseUrl: WithBaseUrl = (url, options) => {
    if (!url || url.startsWith('#') || isExternal(url)) return url;
    const rooted = url.replace(/^\/?/, '/');
    // This is mostly asked for files, so here any extension makes one.
    const href = /^[^?#]*\.[a-z]\w*([?#]|$)/i.test(rooted) ? withBase(site, rooted) : site.href(rooted);
    return (options?.absolute ? site.url : '') + href;
  };
  return { withBaseUrl };
}

export default function useBaseUrl(...args: Parameters<WithBaseUrl>): string {
  return useBaseUrlUtils().withBaseUrl(...args);
}
