import type { ComponentProps, ReactNode } from 'react';
import { useSite } from '../context.ts';
import { uncheckedPath, withBase } from '../../shared/paths.ts';

interface LinkProps extends ComponentProps<'a'> {
  to?: string;
  /** Default true. */
  autoAddBaseUrl?: boolean;
  'data-noBrokenLinkCheck'?: boolean;
}

export default function Link(given: LinkProps): ReactNode {
  const { to, href = to, autoAddBaseUrl = true, 'data-noBrokenLinkCheck': skipsCheck, children, ...props } = given;
  const site = useSite();
  const rawPath = uncheckedPath(href ?? '');
  const target = rawPath ?? href ?? '';
  const newTab = /^https?:/.test(target) && { target: '_blank', rel: 'noopener noreferrer' };
  const url = rawPath === undefined ? site.href(target) : withBase(site, rawPath);
  const unchecked = skipsCheck || rawPath !== undefined ? '' : undefined;
  return (
    <a data-unchecked={unchecked} href={autoAddBaseUrl ? url : target} {...newTab} {...props}>
      {children}
    </a>
  );
}
