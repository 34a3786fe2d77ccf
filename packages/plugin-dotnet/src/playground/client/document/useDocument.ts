import { useLocation } from '@mapdocs/core/client';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { Code } from '../../shared/code.ts';
import type { Labels } from '../../shared/labels.ts';
import type { Session } from '../compiler/session.ts';
import { saveDraft } from './draft.ts';
import { encodeLink, linkIn } from './link.ts';
import { openDocument, type Opened, type Setup } from './open-document.ts';

interface Shown extends Opened {
  /** Changes when other code is opened, and not with an edit. */
  documentKey: number;
}

export interface DocumentControls extends Shown {
  edit(code: Code): void;
  /** Copies a link to the code, and resolves to whether that worked. */
  share(): Promise<boolean>;
  reopen(): void;
}

/**
 * The address always says what the editor holds. A link names an example or shared code as it came, and the first
 * edit removes it: from then on the page shows the draft.
 */
export function useDocument(setup: Setup, session: Session): DocumentControls {
  const [shown, setShown] = useState<Shown>({ documentKey: 0 });
  const shownLink = useRef<string>(undefined);
  const setNotice = (notice: keyof Labels): void => setShown((before) => ({ ...before, notice }));

  const reopen = useCallback(async () => {
    const link = linkIn(location);
    shownLink.current = link;
    const opened = await openDocument(link, setup);
    if (shownLink.current !== link) return;
    if (opened.document) session.open(opened.document.code);
    setShown(({ documentKey }) => ({ ...opened, documentKey: documentKey + 1 }));
  }, [setup, session]);

  const arrival = useLocation();
  useEffect(() => {
    const link = linkIn(location);
    // The link that skips to the content changes the fragment too.
    const isJumpWithinPage = shownLink.current !== undefined && !link && location.hash !== '';
    if (link !== shownLink.current && !isJumpWithinPage) void reopen();
  }, [arrival, reopen]);

  // This bypasses the router, which would scroll.
  function setLink(link: string): void {
    if (location.search + location.hash !== link) history.replaceState(history.state, '', location.pathname + link);
    shownLink.current = link;
  }

  function edit(code: Code): void {
    const document = { ...shown.document!, code };
    const isSaved = saveDraft(setup.draftPath, { code, origin: document.origin, example: document.example });
    setLink('');
    session.edit(code);
    setShown({ documentKey: shown.documentKey, document, notice: isSaved ? undefined : 'draftNotSaved' });
  }

  async function share(): Promise<boolean> {
    const link = encodeLink(shown.document!.code).then((hash) => {
      setLink(hash);
      return new Blob([location.href], { type: 'text/plain' });
    });
    try {
      // Safari lets a page copy only during the click, so the clipboard is handed a promise.
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': link })]);
      return true;
    } catch {
      await link;
      setNotice('notCopied');
      return false;
    }
  }

  return { ...shown, edit, share, reopen: () => void reopen() };
}
