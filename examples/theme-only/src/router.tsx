// The smallest router that will do. Any other fits too: the theme asks only for a link, a location and `navigate`.
import { useMemo, useSyncExternalStore, type ComponentProps, type MouseEvent, type ReactNode } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => removeEventListener('popstate', onChange);
}

export function useLocation(): URL {
  const href = useSyncExternalStore(subscribe, () => location.href);
  return useMemo(() => new URL(href), [href]);
}

export function navigate(href: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  dispatchEvent(new PopStateEvent('popstate'));
  if (!replace) scrollTo(0, 0);
}

export function Link(props: ComponentProps<'a'> & { href: string }): ReactNode {
  function onClick(event: MouseEvent<HTMLAnchorElement>): void {
    props.onClick?.(event);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  }
  return <a {...props} onClick={onClick} />;
}
