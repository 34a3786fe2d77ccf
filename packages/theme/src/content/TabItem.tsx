import type { ReactNode } from 'react';

export interface TabItemProps {
  value: string | number;
  /** Default: the value. */
  label?: ReactNode;
  /** Chosen at first. */
  default?: boolean;
  /** On the panel. */
  className?: string;
  /** On the tab. */
  attributes?: Record<string, string>;
  children?: ReactNode;
}

/** `Tabs` reads its props, and draws the tab and the panel. */
export default function TabItem({ children }: TabItemProps): ReactNode {
  return children;
}
