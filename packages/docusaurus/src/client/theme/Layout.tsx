import PageLayout from '@mapdocs-original/Layout';
import type { ReactNode } from 'react';

interface LayoutProps {
  wrapperClassName?: string;
  noFooter?: boolean;
  children?: ReactNode;
}

/** Infima's styles for plain elements apply within `main-wrapper`. */
export default function Layout({ wrapperClassName = '', noFooter, children, ...props }: LayoutProps): ReactNode {
  return (
    <PageLayout {...props} wrapperClassName={`main-wrapper ${wrapperClassName}`.trim()}>
      {noFooter && <span hidden data-no-footer="" />}
      {children}
    </PageLayout>
  );
}
