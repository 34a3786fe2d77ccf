import type { ComponentProps, ReactNode } from 'react';
import { useSite } from '../client/context.ts';
import { withBase } from '../shared/paths.ts';

interface LinkProps extends ComponentProps<'a'> {
  to?: string;
  /** Default true. */
  autoAddBaseUrl?: boolean;
}

export default function Link({ to, href = to, autoAddBaseUrl = true, children, ...props }: LinkProps): ReactNode {
  const site = useSite();
  const target = href?.replace(/^pathname:\/\//, '') ?? '';
  const newTab = /^https?:/.test(target) && { target: '_blank', rel: 'noopener noreferrer' };
  const url = target === href ? site.href(target) : withBase(site, target);
  return (
    <a href={autoAddBaseUrl ? url : target} {...newTab} {...props}>
      {children}
    </a>
  );
}
