import { isValidElement, type ComponentProps, type ReactNode } from 'react';

export interface DetailsProps extends ComponentProps<'details'> {
  /** Text, or a whole `summary` element. It may also be the first child. */
  summary?: ReactNode;
}

export default function Details({ summary, children, ...props }: DetailsProps): ReactNode {
  const isWhole = !summary || (isValidElement(summary) && summary.type === 'summary');
  return (
    <details {...props}>
      {isWhole ? summary : <summary>{summary}</summary>}
      {children}
    </details>
  );
}
