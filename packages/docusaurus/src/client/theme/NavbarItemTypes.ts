import NavbarItem from './NavbarItem.tsx';

/** A site's own `ComponentTypes` spreads this. The theme draws its built-in types without it. */
export default { default: NavbarItem, dropdown: NavbarItem };
