import { useContext, type ReactNode } from 'react';
import { Ink } from './Provider.tsx';

export default function Stamp({ children }: { children: ReactNode }) {
  return <aside title={useContext(Ink)}>{children}</aside>;
}
