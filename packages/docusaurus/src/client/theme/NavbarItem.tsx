import { useSite } from '@mapdocs/core/client';
import type { ComponentProps, ReactNode } from 'react';

interface NavbarItemProps extends Pick<
  ComponentProps<'a'>,
  'href' | 'className' | 'onClick' | 'target' | 'aria-label'
> {
  label?: ReactNode;
  html?: string;
  to?: string;
  /** Makes it a dropdown. */
  items?: NavbarItemProps[];
  mobile?: boolean;
}

/** A link or a dropdown in the look of the theme's, for a custom item to draw. */
export default function NavbarItem(props: NavbarItemProps): ReactNode {
  const { label, html, to, items, mobile, className = '', target, onClick } = props;
  const site = useSite();
  const content = html ? <span dangerouslySetInnerHTML={{ __html: html }} /> : label;
  if (!items) {
    // A relative `to` is meant from the site's root.
    const href = to === undefined ? props.href : site.href(to.replace(/^(?![/#]|\w+:)/, '/'));
    const link = { href, target, onClick, 'aria-label': props['aria-label'] };
    return (
      <a {...link} className={`md-nav-item ${className}`.trim()}>
        {content}
      </a>
    );
  }
  return (
    <details className={`md-dropdown ${className}`.trim()}>
      <summary className="md-nav-item">{content}</summary>
      <ul className={mobile ? undefined : 'md-popover'}>
        {items.map((item, index) => (
          <li key={index}>
            <NavbarItem {...item} mobile={mobile} />
          </li>
        ))}
      </ul>
    </details>
  );
}
