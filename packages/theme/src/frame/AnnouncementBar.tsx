import { useEffect, type ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { CLOSE, Icon } from '../shared/Icon.tsx';
import { ANNOUNCEMENT_KEY, DEFAULT_ANNOUNCEMENT_ID } from '../shared/storage-keys.ts';
import { store, useStored } from '../shared/stored.ts';

export type AnnouncementBarProps = {
  /** A dismissal lasts until this changes. */
  id?: string;
  /** The author's own markup. */
  content: string;
  backgroundColor?: string;
  textColor?: string;
  /** Default true. */
  isCloseable?: boolean;
};

export function AnnouncementBar(props: AnnouncementBarProps): ReactNode {
  const { id = DEFAULT_ANNOUNCEMENT_ID, content, backgroundColor, textColor, isCloseable = true } = props;
  const labels = useLabels();
  const dismissed = useStored(ANNOUNCEMENT_KEY);
  useEffect(() => {
    if (dismissed !== null && dismissed !== id) store(ANNOUNCEMENT_KEY, null);
  }, [dismissed, id]);

  if (isCloseable && dismissed === id) return null;
  return (
    <section
      className="md-announcement"
      data-md-frame=""
      aria-label={labels.announcement}
      style={{ backgroundColor, color: textColor }}
    >
      <div dir="auto" dangerouslySetInnerHTML={{ __html: content }} />
      {isCloseable && (
        <button
          type="button"
          className="md-icon-button md-needs-script"
          aria-label={labels.dismiss}
          onClick={() => store(ANNOUNCEMENT_KEY, id)}
        >
          <Icon path={CLOSE} />
        </button>
      )}
    </section>
  );
}
