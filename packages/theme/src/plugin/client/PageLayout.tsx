import { useSite } from '@mapdocs/core/client';
import type { ReactNode } from 'react';

interface PageLayoutProps {
  title?: string;
  description?: string;
  wrapperClassName?: string;
  children?: ReactNode;
}

/** `@theme/Layout`, for React pages. The navbar and the footer are around every page already. */
export default function PageLayout({ title, description, wrapperClassName, children }: PageLayoutProps): ReactNode {
  const site = useSite();
  return (
    <div className={wrapperClassName}>
      {title && <title>{`${title} | ${site.title}`}</title>}
      {description && <meta name="description" content={description} />}
      {children}
    </div>
  );
}
