import { createContext, useContext, type ComponentProps, type ComponentType } from 'react';
import { englishLabels, type Labels } from '../labels/en.ts';
import type { ThemeComponents } from './components.ts';
import type { SearchSetup } from './search.ts';

export interface ThemeLocation {
  pathname: string;
  /** Empty on the server and during hydration, as is `hash`. */
  search: string;
  hash: string;
}

export interface Theme {
  labels: Labels;
  location: ThemeLocation;
  navigate(href: string, options?: { replace?: boolean }): void;
  /** Draws every link to a page. */
  Link: 'a' | ComponentType<ComponentProps<'a'> & { href: string }>;
  /** Without it, there is no search box. */
  search?: SearchSetup;
  components: ThemeComponents;
}

export const defaultTheme: Theme = {
  labels: englishLabels,
  location: { pathname: '/', search: '', hash: '' },
  navigate: (href, options) => (options?.replace ? location.replace(href) : location.assign(href)),
  Link: 'a',
  components: {},
};

export const ThemeContext = createContext(defaultTheme);

export const useTheme = (): Theme => useContext(ThemeContext);
export const useLabels = (): Labels => useTheme().labels;
