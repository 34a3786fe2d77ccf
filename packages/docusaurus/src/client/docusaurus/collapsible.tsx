import { useCallback, useState, type ComponentProps, type ReactNode } from 'react';

export function useCollapsible({ initialState = false }: { initialState?: boolean | (() => boolean) } = {}) {
  const [collapsed, setCollapsed] = useState(initialState);
  const toggleCollapsed = useCallback(() => setCollapsed((current) => !current), []);
  return { collapsed, setCollapsed, toggleCollapsed };
}

type CollapsibleProps = Pick<ComponentProps<'div'>, 'className' | 'children'> & { as?: 'div'; collapsed: boolean };

/** It opens and closes at once, with no animation. */
export function Collapsible({ as: Tag = 'div', collapsed, className, children }: CollapsibleProps): ReactNode {
  return (
    <Tag className={className} style={collapsed ? { display: 'none' } : undefined}>
      {children}
    </Tag>
  );
}
