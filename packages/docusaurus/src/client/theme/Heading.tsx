import type { ComponentProps, ReactNode } from 'react';

export default function Heading({ as: Tag = 'h2', ...props }: ComponentProps<'h2'> & { as?: 'h2' }): ReactNode {
  return <Tag {...props} />;
}
