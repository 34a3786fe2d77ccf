import { Footer as Original, type FooterProps } from '@mapdocs/theme';
import type { ReactNode } from 'react';
import { useSlotProps } from '../slot.tsx';

export default function Footer(): ReactNode {
  return <Original {...useSlotProps<FooterProps>()} />;
}
