import NavbarItem from './NavbarItem.tsx';

/** For a site's table to spread. The theme draws the types of its own. */
export default { default: NavbarItem, dropdown: NavbarItem };
