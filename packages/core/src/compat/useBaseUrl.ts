import { useSite } from '../client/context.ts';
import { isExternal } from '../shared/paths.ts';

type WithBaseUrl = (url: string, options?: { absolute?: boolean }) => string;

export function useBaseUrlUtils(): { withBaseUrl: WithBaseUrl } {
  const site = useSite();
  const withBaseUrl: WithBaseUrl = (url, options) => {
    if (!url || url.startsWith('#') || isExternal(url)) return url;
    return (options?.absolute ? site.url : '') + site.href(url.replace(/^\/?/, '/'));
  };
  return { withBaseUrl };
}

export default function useBaseUrl(...args: Parameters<WithBaseUrl>): string {
  return useBaseUrlUtils().withBaseUrl(...args);
}
