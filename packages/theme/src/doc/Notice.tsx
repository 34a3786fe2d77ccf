import type { ReactNode } from 'react';

export interface NoticeProps {
  /** Chooses the colour. Default: grey. */
  tone?: 'info' | 'success' | 'warning' | 'danger';
  /** One or two sentences. */
  children?: ReactNode;
}

/** A remark about the whole page, such as its version or its translation. */
export function Notice({ tone, children }: NoticeProps): ReactNode {
  return (
    <p className="md-notice" role="note" data-tone={tone}>
      {children}
    </p>
  );
}
