import { Layout, NotFound, ThemeProvider, type SidebarItem } from '@mapdocs/theme';
import type { ReactNode } from 'react';
import { pages } from './pages.tsx';
import { Link, navigate, useLocation } from './router.tsx';

const items = pages.map(({ label, href }): SidebarItem => ({ type: 'link', label, href }));

export function App(): ReactNode {
  const location = useLocation();
  const page = pages.find(({ href }) => href === location.pathname);
  return (
    <ThemeProvider Link={Link} location={location} navigate={navigate}>
      <Layout navbar={{ title: 'Kettle' }} sidebar={{ items }} footer={{ copyright: 'Drawn by @mapdocs/theme.' }}>
        {page?.content ?? <NotFound />}
      </Layout>
    </ThemeProvider>
  );
}
