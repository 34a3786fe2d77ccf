import { useLocation, useNavigate, type ClientLocation } from '@mapdocs/core/client';
import { useEffect, useMemo, useRef } from 'react';

export { useLocation };

type Target = string | Partial<ClientLocation>;
type Listener = (location: ClientLocation) => void;

function hrefOf(target: Target): string {
  if (typeof target === 'string') return target;
  const { pathname = location.pathname, search = '', hash = '' } = target;
  return pathname + search.replace(/^(?=[^?])/, '?') + hash.replace(/^(?=[^#])/, '#');
}

/** As in React Router, the object stays the same while its `location` changes. */
export function useHistory() {
  const current = { location: useLocation(), navigate: useNavigate() };
  const latest = useRef(current);
  const listeners = useRef(new Set<Listener>());
  const announced = useRef(current.location);
  latest.current = current;

  useEffect(() => {
    if (announced.current === current.location) return;
    announced.current = current.location;
    for (const listener of listeners.current) listener(current.location);
  }, [current.location]);

  return useMemo(
    () => ({
      get location() {
        return latest.current.location;
      },
      push: (target: Target) => latest.current.navigate(hrefOf(target)),
      replace: (target: Target) => latest.current.navigate(hrefOf(target), { replace: true }),
      go: (steps: number) => history.go(steps),
      goBack: () => history.back(),
      goForward: () => history.forward(),
      listen(listener: Listener) {
        listeners.current.add(listener);
        return () => void listeners.current.delete(listener);
      },
    }),
    [],
  );
}

export function Redirect({ to, push = false }: { to: Target; push?: boolean }): null {
  const { [push ? 'push' : 'replace']: go } = useHistory();
  const key = JSON.stringify(to);
  // A target that is written as an object is a new one in every render.
  useEffect(() => go(JSON.parse(key) as Target), [go, key]);
  return null;
}
