import { useEffect, useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useTheme } from '../provider/context.ts';
import { CLOSE, Icon } from '../shared/Icon.tsx';
import { MOBILE } from './breakpoint.ts';
import type { NavbarItemConfig } from './navbar-types.ts';
import { NavbarItem } from './NavbarItem.tsx';
import { Sidebar, type SidebarProps } from './Sidebar.tsx';

export interface MobileMenuProps {
  brand: ReactNode;
  items: NavbarItemConfig[];
  /** With a sidebar, the menu opens on that, and a button leads back to the items. */
  sidebar?: SidebarProps;
  onClose(): void;
}

const focusFirstItem = (nav: HTMLElement | null): void => nav?.querySelector<HTMLElement>('a, summary')?.focus();

export function MobileMenu({ brand, items, sidebar, onClose }: MobileMenuProps): ReactNode {
  const { labels, location, components } = useTheme();
  const dialog = useRef<HTMLDialogElement>(null);
  const [wentBack, setWentBack] = useState(false);
  const [openedOn] = useState(location.pathname);
  const DocsSidebar = components.Sidebar ?? Sidebar;

  useLayoutEffect(() => {
    if (location.pathname === openedOn) dialog.current?.showModal();
    else dialog.current?.close();
  }, [location.pathname, openedOn]);

  useEffect(() => {
    const mobile = matchMedia(MOBILE);
    mobile.addEventListener('change', onClose);
    return () => mobile.removeEventListener('change', onClose);
  }, [onClose]);

  function closeOnLinkOrBackdrop({ target }: MouseEvent): void {
    if (target === dialog.current || (target as Element).closest('a')) dialog.current?.close();
  }

  return (
    <dialog
      ref={dialog}
      className="md-menu"
      aria-label={labels.mainMenu}
      onClose={onClose}
      onClick={closeOnLinkOrBackdrop}
    >
      <div className="md-menu-head">
        {brand}
        <button
          type="button"
          className="md-icon-button"
          aria-label={labels.closeMenu}
          onClick={() => dialog.current?.close()}
        >
          <Icon path={CLOSE} />
        </button>
      </div>
      {sidebar && !wentBack ? (
        <>
          {items.length > 0 && (
            <button type="button" className="md-menu-back" onClick={() => setWentBack(true)}>
              {labels.backToMainMenu}
            </button>
          )}
          <DocsSidebar {...sidebar} />
        </>
      ) : (
        <nav className="md-menu-main" aria-label={labels.mainMenu} ref={wentBack ? focusFirstItem : undefined}>
          {items.map((item, index) => (
            <NavbarItem key={index} item={item} mobile />
          ))}
        </nav>
      )}
    </dialog>
  );
}
