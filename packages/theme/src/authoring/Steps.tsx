import type { ReactNode } from 'react';
import { OwnStyles } from './OwnStyles.tsx';
import css from './steps.css?inline';

export interface StepsProps {
  /** A numbered list. A step may hold any blocks, and the list's `start` is kept. */
  children?: ReactNode;
}

/** Shows a numbered list as the steps of a task, joined by a line. */
export default function Steps({ children }: StepsProps): ReactNode {
  return (
    <div className="md-steps">
      <OwnStyles name="steps" css={css} />
      {children}
    </div>
  );
}
