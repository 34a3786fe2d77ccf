import type { ReactNode } from 'react';

/** The original of a wrapper that adds nothing of its own here. */
export default function Children({ children }: { children?: ReactNode }): ReactNode {
  return children;
}
