import type { ComponentProps, ReactNode } from 'react';
import { useTheme } from '../provider/context.ts';
import { isExternal } from './paths.ts';

/** A link of the site's frame. One to another site opens a new tab, unless its `target` says otherwise. */
export function SiteLink({ target, rel, ...props }: ComponentProps<'a'> & { href: string }): ReactNode {
  const { Link } = useTheme();
  if (!isExternal(props.href)) return <Link target={target} rel={rel} {...props} />;
  return <a target={target ?? '_blank'} rel={rel ?? 'noopener noreferrer'} {...props} />;
}
