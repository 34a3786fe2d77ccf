import type { ReactNode } from 'react';

/** A swizzled wrapper imports its original, which in mapdocs has nothing to draw but its children. */
export default function Children({ children }: { children?: ReactNode }): ReactNode {
  return children;
}
