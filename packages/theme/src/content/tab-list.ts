import { Children, Fragment, isValidElement, type ReactNode } from 'react';
import type { TabItemProps } from './TabItem.tsx';

export type TabValue = Pick<TabItemProps, 'value' | 'label' | 'attributes' | 'default'>;
export type Tab = Omit<TabItemProps, 'value'> & { value: string };

/** Splits the children of `Tabs` into its tabs and whatever else stands among them, which is never dropped. */
export function readTabs(children: ReactNode, values?: TabValue[]): { tabs: Tab[]; otherChildren: ReactNode[] } {
  const items: Tab[] = [];
  const otherChildren: ReactNode[] = [];
  function visit(nodes: ReactNode): void {
    for (const child of Children.toArray(nodes)) {
      if (!isValidElement<Partial<TabItemProps>>(child)) otherChildren.push(child);
      else if (child.type === Fragment) visit(child.props.children);
      else if (child.props.value === undefined && child.props.label === undefined) otherChildren.push(child);
      else items.push({ ...child.props, value: String(child.props.value ?? child.props.label), children: child });
    }
  }
  visit(children);

  const listed = values?.map((entry) => {
    const value = String(entry.value);
    return { ...items.find((item) => item.value === value), ...entry, value };
  });
  const tabs = listed ?? items;
  const duplicate = tabs.find((tab, index) => tabs.findIndex(({ value }) => value === tab.value) < index);
  if (duplicate) throw new Error(`<Tabs> has two tabs with the value "${duplicate.value}". Give each its own value.`);
  return { tabs, otherChildren };
}
