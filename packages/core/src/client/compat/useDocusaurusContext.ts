import { useSite } from '../context.ts';
import type { Locale, SiteInfo } from '../../shared/types/site.ts';

interface DocusaurusContext {
  siteConfig: Omit<SiteInfo, 'defaultLocale' | 'locales'>;
  i18n: { defaultLocale: string; currentLocale: string; locales: string[]; localeConfigs: Record<string, Locale> };
}

export default function useDocusaurusContext(): DocusaurusContext {
  const { title, tagline, url, baseUrl, trailingSlash, customFields, defaultLocale, locale, locales } = useSite();
  return {
    siteConfig: { title, tagline, url, baseUrl, trailingSlash, customFields },
    i18n: {
      defaultLocale,
      currentLocale: locale,
      locales: locales.map(({ name }) => name),
      localeConfigs: Object.fromEntries(locales.map((config) => [config.name, config])),
    },
  };
}
