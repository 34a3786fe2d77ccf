import { isValidElement, type ComponentProps, type ReactNode } from 'react';

export interface DetailsProps extends ComponentProps<'details'> {
  /**
   * The line that is always visible, as text or as a whole `summary` element. That element may also be the first child.
   */
  summary?: ReactNode;
}

/**
 * A section that the reader can open and close. It also takes every attribute of a `details` element, such as `open`.
 */
export default function Details({ summary, children, ...props }: DetailsProps): ReactNode {
  const isSummaryElement = isValidElement(summary) && summary.type === 'summary';
  return (
    <details {...props}>
      {summary && !isSummaryElement ? <summary>{summary}</summary> : summary}
      {children}
    </details>
  );
}
