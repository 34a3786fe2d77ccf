import type { ReactNode } from 'react';

export const UNIT = 'points';

export const Ruler = ({ children }: { children: ReactNode }) => <p>Measured in {children}</p>;
