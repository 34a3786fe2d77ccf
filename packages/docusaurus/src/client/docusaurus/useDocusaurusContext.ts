import config from '@generated/docusaurus.config';
import { useSite } from '@mapdocs/core/client';
import { useMemo } from 'react';

/** Unlike core's hook of this name, this one has the whole config, which only the pages that use it load. */
export default function useDocusaurusContext() {
  const { baseUrl, defaultLocale, locale, locales } = useSite();
  return useMemo(() => {
    const localeConfigs = Object.fromEntries(locales.map((settings) => [settings.name, settings]));
    const i18n = { defaultLocale, currentLocale: locale, locales: Object.keys(localeConfigs), localeConfigs };
    return { siteConfig: { ...config, baseUrl }, i18n };
  }, [baseUrl, defaultLocale, locale, locales]);
}
