import { useNavigation, usePage, useSite } from '@mapdocs/core/client';
import type { DocsFrameProps } from '@mapdocs/plugin-docs';
import type { ReactNode } from 'react';
import { Layout } from '../../frame/Layout.tsx';
import { LoadingState } from '../../status/LoadingState.tsx';
import { OfflineNotice } from '../../status/OfflineNotice.tsx';
import { useOptions } from './options.ts';
import { useNavbarItems } from './useNavbarItems.ts';

export default function Shell({ children }: { children?: ReactNode }): ReactNode {
  const { navbar, footer, announcementBar, colorMode } = useOptions();
  const { sidebar, version } = usePage().props as Partial<DocsFrameProps>;
  const navigation = useNavigation();
  const failure = navigation.status === 'failed' ? navigation : undefined;
  return (
    <Layout
      announcementBar={announcementBar}
      navbar={{ ...navbar, homeHref: useSite().href('/'), items: useNavbarItems(navbar.items) }}
      sidebar={sidebar && { ...sidebar, id: [version?.instance, version?.name, sidebar.id].join() }}
      footer={footer}
      colorMode={colorMode}
      loading={navigation.status === 'loading'}
    >
      {failure?.offline && <OfflineNotice onRetry={failure.retry} />}
      {failure && !failure.offline && <LoadingState error={failure.error} onRetry={failure.retry} />}
      {children}
    </Layout>
  );
}
