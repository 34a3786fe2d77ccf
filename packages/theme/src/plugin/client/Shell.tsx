import { useNavigation, usePage, useSite } from '@mapdocs/core/client';
import type { DocsFrameProps } from '@mapdocs/plugin-docs';
import type { ReactNode } from 'react';
import { Layout } from '../../frame/Layout.tsx';
import { LoadingState } from '../../status/LoadingState.tsx';
import { useOptions } from './options.ts';
import { useNavbarItems } from './useNavbarItems.ts';

export default function Shell({ children }: { children?: ReactNode }): ReactNode {
  const { navbar, footer, announcementBar, colorMode } = useOptions();
  const { sidebar, version } = usePage().props as Partial<DocsFrameProps>;
  const navigation = useNavigation();
  return (
    <Layout
      announcementBar={announcementBar}
      navbar={{ ...navbar, homeHref: useSite().href('/'), items: useNavbarItems(navbar.items) }}
      sidebar={sidebar && { ...sidebar, id: [version?.instance, version?.name, sidebar.id].join() }}
      footer={footer}
      colorMode={colorMode}
      loading={navigation.status === 'loading'}
    >
      {navigation.status === 'failed' && <LoadingState error={navigation.error} onRetry={navigation.retry} />}
      {children}
    </Layout>
  );
}
