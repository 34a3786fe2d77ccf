import { useSite } from '@mapdocs/core/client';
import { useMemo, type ReactNode } from 'react';
import { useTheme } from '../../provider/context.ts';
import { ThemeProvider } from '../../provider/ThemeProvider.tsx';
import { isWithin } from '../../shared/paths.ts';
import { NotFound } from '../../status/NotFound.tsx';

export default function NotFoundLayout(): ReactNode {
  const site = useSite();
  const { components, location, search } = useTheme();
  const parts = { NotFound, ...components };
  // Many hosts answer every locale's addresses with the default locale's page, which then suggests that locale's pages.
  const otherRoot = site.locales
    .filter(({ name }) => name !== site.locale && name !== site.defaultLocale)
    .map(({ name }) => `${site.baseUrl}${name}/`)
    .find((root) => isWithin(location.pathname, root));
  const searchThere = useMemo(
    () => (search && otherRoot ? { ...search, versionPath: otherRoot } : search),
    [search, otherRoot],
  );
  return (
    <ThemeProvider search={searchThere}>
      <parts.NotFound homeHref={otherRoot ?? site.href('/')} />
    </ThemeProvider>
  );
}
