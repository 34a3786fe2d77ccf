import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { Icon } from '../shared/Icon.tsx';
import { reloadIfOnline } from '../shared/reload.ts';
import { MOBILE } from './breakpoint.ts';
import type { MobileMenu, MobileMenuProps } from './MobileMenu.tsx';

const loadMenu = () => import('./MobileMenu.tsx');
const preload = (): void => void loadMenu().catch(() => {});

/** Opens the mobile menu, whose code a wide window never fetches. */
export function MenuButton(props: Omit<MobileMenuProps, 'onClose'>): ReactNode {
  const labels = useLabels();
  const [shown, setShown] = useState<{ MobileMenu: typeof MobileMenu }>();
  const close = useCallback(() => setShown(undefined), []);
  // A phone loads the code at once, so that the menu still opens after the connection has dropped.
  useEffect(() => {
    if (matchMedia(MOBILE).matches) preload();
  }, []);
  const open = (): void =>
    void loadMenu().then(setShown, (error: unknown) => {
      console.warn('Could not load the menu, so the browser loads the page afresh.', error);
      reloadIfOnline();
    });
  return (
    <>
      <button
        type="button"
        className="md-icon-button md-menu-button md-needs-script"
        aria-label={labels.openMenu}
        aria-haspopup="dialog"
        aria-expanded={Boolean(shown)}
        onPointerEnter={preload}
        onFocus={preload}
        onClick={open}
      >
        <Icon path="M4 7h16M4 12h16M4 17h10" />
      </button>
      {shown && <shown.MobileMenu {...props} onClose={close} />}
    </>
  );
}
