// What the plugin hands to its client modules. It is embedded in every page.
import type { AnnouncementBarProps } from '../frame/AnnouncementBar.tsx';
import type { ColorModeOptions } from '../frame/color-mode.ts';
import type { FooterProps } from '../frame/Footer.tsx';
import type { LogoProps } from '../frame/Logo.tsx';
import type { CustomNavbarItem, NavbarDropdown, NavbarHtml, NavbarLink } from '../frame/navbar-types.ts';
import type { Labels } from '../labels/en.ts';

export type Version = {
  name: string;
  label: string;
  isLast: boolean;
  /** The URL of the version's main doc. */
  href: string;
  versionPath: string;
};

export type DocsTarget = { href: string; label?: string; sidebar?: string };

type Positioned = Pick<NavbarLink, 'position' | 'className'>;
type ExtraItems = { before: ClientItem[]; after: ClientItem[] };

/** A navbar item with all that does not depend on the current page worked out. */
export type ClientItem =
  | (Omit<NavbarLink, 'onClick'> & { activePattern?: string })
  | (Omit<NavbarDropdown, 'items'> & { items: ClientItem[] })
  | (Positioned & {
      type: 'docs';
      instance: string;
      label?: string;
      /** The keys are the names of versions. */
      targets: Record<string, DocsTarget>;
    })
  | (Positioned & ExtraItems & { type: 'versions'; instance: string; label?: string; unmarked?: boolean })
  | (Positioned & ExtraItems & { type: 'locales'; query?: string })
  | (Positioned & { type: 'search' })
  | NavbarHtml
  | CustomNavbarItem;

export type ClientOptions = {
  navbar: { title?: string; logo?: LogoProps; items: ClientItem[]; hideOnScroll: boolean };
  footer?: FooterProps;
  announcementBar?: AnnouncementBarProps;
  colorMode: ColorModeOptions;
  toc: { min: number; max: number };
  /** The keys are the ids of docs instances. */
  versions: Record<string, Version[]>;
  /** The labels that differ from the English ones. */
  labels?: Partial<Labels>;
};
