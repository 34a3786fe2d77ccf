import { useEffect, useRef, type ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { CLOSE, Icon } from '../shared/Icon.tsx';

interface OfflineNoticeProps {
  /** Follows the link again. */
  onRetry(): void;
}

/** Says, wherever the page is scrolled to, that a link could not be followed. The page stays in use behind it. */
export function OfflineNotice({ onRetry }: OfflineNoticeProps): ReactNode {
  const labels = useLabels();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current!.close();

  // The browser moves the focus to Retry, and gives it back to the link on closing.
  useEffect(() => dialog.current!.show(), [onRetry]);

  return (
    <dialog
      ref={dialog}
      className="md-toast md-popover"
      data-md-frame=""
      aria-label={labels.error}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <span role="alert">{labels.offline}</span>
      <button
        type="button"
        className="md-button"
        onClick={() => {
          close();
          onRetry();
        }}
      >
        {labels.retry}
      </button>
      <button type="button" className="md-icon-button" aria-label={labels.close} onClick={close}>
        <Icon path={CLOSE} />
      </button>
    </dialog>
  );
}
