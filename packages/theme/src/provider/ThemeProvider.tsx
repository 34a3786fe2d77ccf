import { useMemo, type ReactNode } from 'react';
import type { Labels } from '../labels/en.ts';
import { ThemeContext, useTheme, type Theme } from './context.ts';

export interface ThemeProviderProps extends Partial<Omit<Theme, 'labels'>> {
  /** Texts of the interface, in place of the English ones. */
  labels?: Partial<Labels>;
  /** The part of the app that uses the theme. */
  children?: ReactNode;
}

/**
 * Connects the theme to an app's router, language and search engine. Providers nest: whatever one leaves out comes from
 * the one above it, or from the defaults, which are English, plain links and no search.
 */
export function ThemeProvider(props: ThemeProviderProps): ReactNode {
  const { labels, location, navigate, usePageState, Link, search, components, children } = props;
  const outer = useTheme();
  const theme = useMemo(
    (): Theme => ({
      labels: labels ? { ...outer.labels, ...labels } : outer.labels,
      location: location ?? outer.location,
      navigate: navigate ?? outer.navigate,
      usePageState: usePageState ?? outer.usePageState,
      Link: Link ?? outer.Link,
      search: search ?? outer.search,
      components: { ...outer.components, ...components },
    }),
    [outer, labels, location, navigate, usePageState, Link, search, components],
  );
  return <ThemeContext value={theme}>{children}</ThemeContext>;
}
