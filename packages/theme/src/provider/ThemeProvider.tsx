import { useMemo, type ReactNode } from 'react';
import type { Labels } from '../labels/en.ts';
import { ThemeContext, useTheme, type Theme } from './context.ts';

export interface ThemeProviderProps extends Partial<Omit<Theme, 'labels'>> {
  labels?: Partial<Labels>;
  children?: ReactNode;
}

/** Whatever is left out comes from the provider above, or from the defaults: English, plain links and no search. */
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
