import { DocFooter as Original, type DocFooterProps } from '@mapdocs/theme';
import type { ReactNode } from 'react';
import { useSlotProps } from '../slot.tsx';

export default function DocFooter(): ReactNode {
  return <Original {...useSlotProps<DocFooterProps>()} />;
}
