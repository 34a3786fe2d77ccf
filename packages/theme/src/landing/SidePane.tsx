import type { ReactNode } from 'react';

export default function SidePane({ title, children }: { title?: string; children?: ReactNode }): ReactNode {
  return (
    <div className="md-pane">
      {title && <p className="md-eyebrow">{title}</p>}
      {children}
    </div>
  );
}
