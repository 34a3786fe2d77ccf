import { usePage, useSite } from '@mapdocs/core/client';
import { useEffect, useId, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { PageProps } from '../shared/page-props.ts';
import { Session } from './compiler/session.ts';
import { useDocument } from './document/useDocument.ts';
import { Panes } from './panes/Panes.tsx';
import { StatusBar } from './panes/StatusBar.tsx';
import { Toolbar } from './panes/Toolbar.tsx';
import { useLatest } from './useLatest.ts';
import { createWords, WordsContext } from './words.ts';
import css from './playground-workbench.css?inline';

const savesData = (): boolean => Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);

export function Workbench({ library, runtime, starters, rules, labels: ownLabels }: PageProps): ReactNode {
  const { baseUrl, locale, defaultLocale } = useSite();
  const { alternates, path } = usePage();
  const keysId = useId();
  const [words] = useState(() => createWords(locale, window.document.documentElement.lang, ownLabels));
  const [session] = useState(() => new Session(runtime, baseUrl));
  const [setup] = useState({ baseUrl, draftPath: alternates[defaultLocale] ?? path, firstExample: starters[0]!.id });
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const { document, documentKey, notice, edit, share, reopen } = useDocument(setup, session);
  const { labels } = words;

  // The code comes first, since the compiler would take the whole connection.
  const hasCode = document !== undefined;
  useEffect(() => {
    if (hasCode && !savesData()) session.load();
  }, [hasCode, session]);
  useEffect(() => () => session.close(), [session]);

  const onKeyDown = useLatest((event: KeyboardEvent) => {
    // On a link and in the search box, these keys open a new tab.
    const isForAnotherControl = (event.target as Element).matches('a, input');
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !isForAnotherControl && hasCode) session.run();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [onKeyDown]);

  return (
    <WordsContext value={words}>
      <style href="dotnet-workbench" precedence="default">
        {css}
      </style>
      {document && (
        <Toolbar
          starters={starters}
          example={document.example}
          isRunning={state.run !== undefined && state.run.status !== 'ended'}
          onReset={() => document.code !== document.origin && edit(document.origin)}
          onShare={share}
          onRun={() => session.run()}
          onStop={() => session.stop()}
        />
      )}
      <div className="playground-frame">
        {notice && (
          <p className="md-notice" data-tone="warning" role="alert">
            {labels[notice]}
            {notice === 'missingExample' && (
              <button type="button" className="md-button" onClick={reopen}>
                {labels.retry}
              </button>
            )}
          </p>
        )}
        {document && (
          <>
            <Panes key={documentKey} {...{ document, state, library, rules }} describedBy={keysId} onEdit={edit} />
            <footer>
              <StatusBar
                state={state}
                size={runtime.packs.reduce((sum, pack) => sum + pack.size, 0)}
                onLoad={() => session.load()}
              />
              <span id={keysId}>{labels.keys}</span>
            </footer>
          </>
        )}
      </div>
    </WordsContext>
  );
}
