import type { ComponentProps, ReactNode } from 'react';

export default function Anchor({ children, ...props }: ComponentProps<'a'>): ReactNode {
  return <a {...props}>{children}</a>;
}
