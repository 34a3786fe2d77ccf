import { createContext, type ReactNode } from 'react';

export const Ink = createContext('no ink');

export default function Provider({ children }: { children: ReactNode }) {
  return <Ink value="red ink">{children}</Ink>;
}
