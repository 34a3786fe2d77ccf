import type { ComponentProps, ReactNode } from 'react';
import { useSite } from '../context.ts';
import { withBase } from '../../shared/paths.ts';

interface LinkProps extends ComponentProps<'a'> {
  to?: string;
  /** Default true. */
  autoAddBaseUrl?: boolean;
  'data-noBrokenLinkCheck'?: boolean;
}

export default function Link(given: LinkProps): ReactNode {
  const { to, href = to, autoAddBaseUrl = true, 'data-noBrokenLinkCheck': skipsCheck, children, ...props } = given;
  const site = useSite();
  const target = href?.replace(/^pathname:\/\//, '') ?? '';
  const newTab = /^https?:/.test(target) && { target: '_blank', rel: 'noopener noreferrer' };
  const url = target === href ? site.href(target) : withBase(site, target);
  const unchecked = skipsCheck || href?.startsWith('pathname://') ? '' : undefined;
  return (
    <a data-unchecked={unchecked} href={autoAddBaseUrl ? url : target} {...newTab} {...props}>
      {children}
    </a>
  );
}
