import { useLocation, useNavigate, type ClientLocation } from '@mapdocs/core/client';
import { useEffect, useMemo, useRef, useState } from 'react';

export { useLocation };

type Target = string | Partial<ClientLocation>;
type Listener = (location: ClientLocation) => void;

function hrefOf(target: Target): string {
  if (typeof target === 'string') return target;
  const { pathname = location.pathname, search = '', hash = '' } = target;
  // The `?` and the `#` are optional in Docusaurus.
  return pathname + search.replace(/^(?=[^?])/, '?') + hash.replace(/^(?=[^#])/, '#');
}

/** `listen` calls its listener after each later change of the location. */
export function useHistory() {
  const current = useLocation();
  const navigate = useNavigate();
  const [listeners] = useState(() => new Set<Listener>());
  const announced = useRef(current);

  useEffect(() => {
    if (announced.current === current) return;
    announced.current = current;
    for (const listener of listeners) listener(current);
  }, [current, listeners]);

  // As in React Router, the object stays the same from page to page, or an effect that navigates would run again.
  const [first] = useState(current);
  return useMemo(
    () => ({
      get location(): ClientLocation {
        return typeof location === 'undefined' ? first : { ...location };
      },
      push: (target: Target) => navigate(hrefOf(target)),
      replace: (target: Target) => navigate(hrefOf(target), { replace: true }),
      go: (steps: number) => history.go(steps),
      goBack: () => history.back(),
      goForward: () => history.forward(),
      listen(listener: Listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
    }),
    [first, listeners, navigate],
  );
}

export function Redirect({ to, push = false }: { to: Target; push?: boolean }): null {
  const router = useHistory();
  const go = push ? router.push : router.replace;
  const key = JSON.stringify(to);
  // A target that is written as an object is a new one in every render.
  useEffect(() => go(JSON.parse(key) as Target), [go, key]);
  return null;
}
