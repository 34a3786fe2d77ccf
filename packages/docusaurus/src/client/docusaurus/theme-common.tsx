import siteConfig from '@generated/docusaurus.config';
import { useSite } from '@mapdocs/core/client';
import { useColorMode as useThemeColorMode } from '@mapdocs/theme';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';

export { Details } from '@mapdocs/theme';
export { ThemeClassNames } from './class-names.ts';
export { Collapsible, useCollapsible } from './collapsible.tsx';
export { useCurrentSidebarCategory, useDoc, useDocsSidebar } from './doc.ts';
export { useDocById, useDocsVersion } from './docs.ts';

export function useColorMode() {
  const { colorMode, setColorMode } = useThemeColorMode();
  return {
    colorMode,
    setColorMode,
    colorModeChoice: colorMode,
    isDarkTheme: colorMode === 'dark',
    setLightTheme: () => setColorMode('light'),
    setDarkTheme: () => setColorMode('dark'),
  };
}

export const useThemeConfig = (): typeof siteConfig.themeConfig => siteConfig.themeConfig;

export const isMultiColumnFooterLinks = (links: object[]): boolean => links.some((link) => 'items' in link);

export function usePrismTheme(): unknown {
  const { theme, darkTheme = theme } = useThemeConfig().prism ?? {};
  return useColorMode().isDarkTheme ? darkTheme : theme;
}

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function useWindowSize({ desktopBreakpoint = 996 } = {}): 'desktop' | 'mobile' | 'ssr' {
  return useSyncExternalStore(
    onResize,
    () => (innerWidth > desktopBreakpoint ? 'desktop' : 'mobile'),
    () => 'ssr',
  );
}

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** A message has the forms of its language in that order, separated by bars. */
export function usePluralForm() {
  const { locale, locales } = useSite();
  const rules = new Intl.PluralRules(locales.find(({ name }) => name === locale)?.htmlLang);
  const forms = PLURAL_FORMS.filter((form) => (rules.resolvedOptions().pluralCategories as string[]).includes(form));
  function selectMessage(count: number, message: string): string {
    const parts = message.split('|');
    return parts[forms.indexOf(rules.select(count))] ?? parts.at(-1)!;
  }
  return { selectMessage };
}

interface PageMetadataProps {
  title?: string;
  description?: string;
  keywords?: string | string[];
  image?: string;
  children?: ReactNode;
}

export function PageMetadata({ title, description, keywords, image, children }: PageMetadataProps): ReactNode {
  const site = useSite();
  const imageUrl = image && new URL(site.href(image.replace(/^(?!\/|\w+:)/, '/')), site.url).href;
  return (
    <>
      {title && <title>{`${title} | ${site.title}`}</title>}
      {description && <meta name="description" content={description} />}
      {keywords && <meta name="keywords" content={[keywords].flat().join()} />}
      {imageUrl && <meta property="og:image" content={imageUrl} />}
      {children}
    </>
  );
}

export function HtmlClassNameProvider({ className, children }: { className: string; children?: ReactNode }): ReactNode {
  useEffect(() => {
    const names = className.split(' ').filter(Boolean);
    document.documentElement.classList.add(...names);
    return () => document.documentElement.classList.remove(...names);
  }, [className]);
  return children;
}
