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
  /** Its main doc. */ href: string;
  versionPath: string;
};

export type DocsTarget = { href: string; label?: string; sidebar?: string };

type Placed = Pick<NavbarLink, 'position' | 'className'>;
type Around = { before: ClientItem[]; after: ClientItem[] };

/** A navbar item with all that does not depend on the current page worked out. */
export type ClientItem =
  | (Omit<NavbarLink, 'onClick'> & { activePattern?: string })
  | (Omit<NavbarDropdown, 'items'> & { items: ClientItem[] })
  | (Placed & {
      type: 'docs';
      instance: string;
      label?: string;
      /** By version name. */ targets: Record<string, DocsTarget>;
    })
  | (Placed & Around & { type: 'versions'; instance: string; label?: string; unmarked?: boolean })
  | (Placed & Around & { type: 'locales'; query?: string })
  | (Placed & { type: 'search' })
  | NavbarHtml
  | CustomNavbarItem;

export type ClientOptions = {
  navbar: { title?: string; logo?: LogoProps; items: ClientItem[]; hideOnScroll: boolean };
  footer?: FooterProps;
  announcementBar?: AnnouncementBarProps;
  colorMode: ColorModeOptions;
  toc: { min: number; max: number };
  /** By docs instance. */
  versions: Record<string, Version[]>;
  /** Those that differ from the English ones. */
  labels?: Partial<Labels>;
};
