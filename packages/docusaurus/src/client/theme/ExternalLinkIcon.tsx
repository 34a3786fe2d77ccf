import type { ComponentProps, ReactNode } from 'react';

export default function ExternalLinkIcon(props: ComponentProps<'svg'>): ReactNode {
  return (
    <svg className="md-icon" viewBox="0 0 24 24" aria-hidden {...props}>
      <path d="M7 17 17 7M9 7h8v8" />
    </svg>
  );
}
