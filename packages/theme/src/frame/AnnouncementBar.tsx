import { useEffect, type ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { CLOSE, Icon } from '../shared/Icon.tsx';
import { ANNOUNCEMENT_KEY, DEFAULT_ANNOUNCEMENT_ID } from '../shared/storage-keys.ts';
import { store, useStored } from '../shared/stored.ts';

export type AnnouncementBarProps = {
  /** Names the announcement. A dismissal lasts until the id changes. */
  id?: string;
  /** The message as HTML, which is not escaped. */
  content: string;
  /** A CSS colour. Default: the accent. */
  backgroundColor?: string;
  /** A CSS colour. Default: the colour of text on the accent. */
  textColor?: string;
  /** Shows a button that dismisses the message. Default: true. */
  isCloseable?: boolean;
};

/** A message above the navbar, which the reader can dismiss. `Layout` draws it from its `announcementBar` prop. */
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
