import { useEffect, type ReactNode } from 'react';
import type { Wrapper } from './app-modules.ts';
import { useLocation, type ClientLocation } from './context.ts';

type RouteListener = (change: { location: ClientLocation; previousLocation: ClientLocation | null }) => unknown;

interface ClientModule {
  onRouteUpdate?: RouteListener;
  onRouteDidUpdate?: RouteListener;
  default?: ClientModule;
}

/** Makes a provider that tells the config's `clientModules` of the first page, and of each change of the URL. */
export function notifyClientModules(modules: ClientModule[]): Wrapper {
  const listeners = modules.map((module) => ({ ...module, ...module.default }));
  let previousLocation: ClientLocation | null = null;

  function notify(): void {
    // The router learns the query and the hash only after hydration, which is no change of the URL.
    const { pathname, search, hash } = window.location;
    const change = { location: { pathname, search, hash }, previousLocation };
    if (JSON.stringify(change.location) === JSON.stringify(previousLocation)) return;
    previousLocation = change.location;
    for (const { onRouteUpdate, onRouteDidUpdate } of listeners) {
      const whenShown = onRouteUpdate?.(change);
      if (typeof whenShown === 'function') whenShown();
      onRouteDidUpdate?.(change);
    }
  }

  return function ClientModules({ children }): ReactNode {
    const location = useLocation();
    // In a task of its own, so that a module that throws does not take the page down.
    useEffect(() => queueMicrotask(notify), [location]);
    return children;
  };
}
