import type { ComponentProps, ReactNode } from 'react';
import { useSite } from '../client/context.ts';

interface LinkProps extends ComponentProps<'a'> {
  to?: string;
  /** Default true. */
  autoAddBaseUrl?: boolean;
}

export default function Link({ to, href = to, autoAddBaseUrl = true, children, ...props }: LinkProps): ReactNode {
  const site = useSite();
  const target = href?.replace(/^pathname:\/\//, '') ?? '';
  const newTab = /^https?:/.test(target) && { target: '_blank', rel: 'noopener noreferrer' };
  return (
    <a href={autoAddBaseUrl ? site.href(target) : target} {...newTab} {...props}>
      {children}
    </a>
  );
}
