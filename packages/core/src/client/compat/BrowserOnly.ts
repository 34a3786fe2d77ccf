import { useSyncExternalStore, type ReactNode } from 'react';

const subscribe = () => () => {};

export default function BrowserOnly(props: { children?: () => ReactNode; fallback?: ReactNode }): ReactNode {
  const hydrated = useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
  if (props.children && typeof props.children !== 'function') {
    throw new Error('The child of <BrowserOnly> must be a function. Write {() => <YourComponent />}.');
  }
  return hydrated ? props.children?.() : props.fallback;
}
