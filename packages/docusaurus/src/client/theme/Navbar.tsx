import { Navbar as Original, type NavbarProps } from '@mapdocs/theme';
import type { ReactNode } from 'react';
import { useSlotProps } from '../slot.tsx';

export default function Navbar(): ReactNode {
  return <Original {...useSlotProps<NavbarProps>()} />;
}
