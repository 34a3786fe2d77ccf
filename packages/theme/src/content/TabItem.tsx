import type { ReactNode } from 'react';

export interface TabItemProps {
  /** Identifies the tab within its `Tabs`, its group and the query string. */
  value: string | number;
  /** The text of the tab. Default: the value. */
  label?: ReactNode;
  /** Makes this the tab that is chosen at first. */
  default?: boolean;
  /** A class for the panel. */
  className?: string;
  /** Further attributes for the tab. */
  attributes?: Record<string, string>;
  /** The content of the panel. */
  children?: ReactNode;
}

/** One tab and its panel. It only describes them: the `Tabs` around it reads these props and draws both. */
export default function TabItem({ children }: TabItemProps): ReactNode {
  return children;
}
