import { useSite } from '@mapdocs/core/client';
import type { ReactNode } from 'react';
import { useTheme } from '../../provider/context.ts';
import { NotFound } from '../../status/NotFound.tsx';

export default function NotFoundLayout(): ReactNode {
  const parts = { NotFound, ...useTheme().components };
  return <parts.NotFound homeHref={useSite().href('/')} />;
}
