import { createContext, useContext, useState } from 'react';
import type { ComponentProps, ComponentType, Dispatch, SetStateAction } from 'react';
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
  /** The current address, which decides the navbar's and the sidebar's current link. */
  location: ThemeLocation;
  /** Goes to another address. With `scroll`, the page scrolls to the hash or the top even if only the query changes. */
  navigate(href: string, options?: { replace?: boolean; scroll?: boolean }): void;
  /** A router's `useState` whose value comes back with the page. It must be the same function on every render. */
  usePageState<Value>(name: string, initial: Value): [Value, Dispatch<SetStateAction<Value>>];
  /** Draws every link to a page. */
  Link: 'a' | ComponentType<ComponentProps<'a'> & { href: string }>;
  /** The search engine and its paths. Without it, there is no search box. */
  search?: SearchSetup;
  /** Replacements for the theme's own components, by name. */
  components: ThemeComponents;
}

const usePlainState: Theme['usePageState'] = (_name, initial) => useState(initial);

export const defaultTheme: Theme = {
  labels: englishLabels,
  location: { pathname: '/', search: '', hash: '' },
  navigate: (href, options) => (options?.replace ? location.replace(href) : location.assign(href)),
  usePageState: usePlainState,
  Link: 'a',
  components: {},
};

export const ThemeContext = createContext(defaultTheme);

export const useTheme = (): Theme => useContext(ThemeContext);
export const usePageState: Theme['usePageState'] = (name, initial) => useTheme().usePageState(name, initial);
export const useLabels = (): Labels => useTheme().labels;
