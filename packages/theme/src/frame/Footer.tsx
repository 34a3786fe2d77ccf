import type { ReactNode } from 'react';
import { isolated } from '../shared/isolated.tsx';
import { SiteLink } from '../shared/SiteLink.tsx';
import { Logo, type LogoProps } from './Logo.tsx';

/** `html` is the author's own markup. */
export type FooterItem = { className?: string } & (
  | { label: string; href: string; target?: string; rel?: string }
  | { html: string }
);

export type FooterGroup = { title?: string; className?: string; items: FooterItem[] };

export type FooterProps = {
  /** The columns of links. A group with no title is drawn as a row. */
  groups?: FooterGroup[];
  /** An image beside the copyright line. */
  logo?: LogoProps;
  /** The last line as HTML, which is not escaped. */
  copyright?: string;
};

function item(entry: FooterItem, key: number): ReactNode {
  if ('html' in entry)
    return <li key={key} className={entry.className} dangerouslySetInnerHTML={{ __html: entry.html }} />;
  return (
    <li key={key} className={entry.className}>
      <SiteLink href={entry.href} target={entry.target} rel={entry.rel}>
        {isolated(entry.label)}
      </SiteLink>
    </li>
  );
}

/** The foot of every page: groups of links, a logo and a copyright line. */
export function Footer({ groups = [], logo, copyright }: FooterProps): ReactNode {
  const image = logo && <Logo {...logo} />;
  return (
    <footer className="md-footer" data-md-frame="">
      {groups.length > 0 && (
        <div className="md-footer-groups">
          {groups.map(({ title, className, items }, index) => (
            <div key={index} className={className}>
              {title && <p className="md-eyebrow">{isolated(title)}</p>}
              <ul>{items.map(item)}</ul>
            </div>
          ))}
        </div>
      )}
      {(logo || copyright) && (
        <div className="md-footer-credit">
          {logo?.href ? (
            <SiteLink href={logo.href} target={logo.target}>
              {image}
            </SiteLink>
          ) : (
            image
          )}
          {copyright && <div dir="auto" dangerouslySetInnerHTML={{ __html: copyright }} />}
        </div>
      )}
    </footer>
  );
}
