export type NavbarIcon = 'repository' | 'heart' | 'language';

type Positioned = { position?: 'left' | 'right'; className?: string };

export type NavbarLink = Positioned & {
  type?: 'link';
  href: string;
  label?: string;
  /** The author's own markup, in place of `label`. */
  html?: string;
  /** With no `label`, the icon stands alone and `ariaLabel` names it. */
  icon?: NavbarIcon;
  ariaLabel?: string;
  /** Default: whether the current page is at or under `href`. */
  active?: boolean;
  /** For a link to another language. */
  lang?: string;
  target?: string;
  rel?: string;
  onClick?(): void;
};

export type NavbarHtml = Positioned & { type: 'html'; html: string };

export type NavbarDropdown = Positioned & {
  type: 'dropdown';
  label: string;
  icon?: NavbarIcon;
  /** What the dropdown chooses, such as "Language". Screen readers say it before the label. */
  purpose?: string;
  items: NavbarItemConfig[];
};

export type CustomNavbarItem = Positioned & { type: `custom-${string}`; [key: string]: unknown };

export type NavbarItemConfig =
  | NavbarLink
  | NavbarHtml
  | NavbarDropdown
  | (Positioned & { type: 'search' })
  | CustomNavbarItem;

/** The item's own keys, and whether it is drawn in the mobile menu. */
export type CustomNavbarItemProps = CustomNavbarItem & { mobile: boolean };
