import type { ComponentType } from 'react';
import type { DocFooterProps } from '../doc/DocFooter.tsx';
import type { TableOfContentsProps } from '../doc/TableOfContents.tsx';
import type { FooterProps } from '../frame/Footer.tsx';
import type { CustomNavbarItemProps } from '../frame/navbar-types.ts';
import type { NavbarProps } from '../frame/Navbar.tsx';
import type { SidebarProps } from '../frame/Sidebar.tsx';
import type { NotFoundProps } from '../status/NotFound.tsx';

/** Replacements for the theme's own components. Each gets the props of the original, which it may wrap. */
export interface ThemeComponents {
  Navbar?: ComponentType<NavbarProps>;
  SearchBox?: ComponentType;
  Sidebar?: ComponentType<SidebarProps>;
  TableOfContents?: ComponentType<TableOfContentsProps>;
  DocFooter?: ComponentType<DocFooterProps>;
  Footer?: ComponentType<FooterProps>;
  NotFound?: ComponentType<NotFoundProps>;
  /** Draws the navbar items of that `type`. */
  [type: `custom-${string}`]: ComponentType<CustomNavbarItemProps> | undefined;
}
