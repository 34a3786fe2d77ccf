import { useSite } from '@mapdocs/core/client';
import { NotFound as Original } from '@mapdocs/theme';
import type { ReactNode } from 'react';

export default function NotFound(): ReactNode {
  return <Original homeHref={useSite().href('/')} />;
}
