import type { ReactNode } from 'react';

export default function Layout({ children }: { children?: ReactNode }): ReactNode {
  return <main className="playground">{children}</main>;
}
