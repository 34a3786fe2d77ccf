import { Controls, Description, DocsContainer, Primary, Stories, Title } from '@storybook/addon-docs/blocks';
import { useLayoutEffect, useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { create } from 'storybook/theming';
import { darkTokens } from './token-values.ts';

const darkPage = darkTokens['--md-bg'];
const DOCS_THEMES = {
  light: create({ base: 'light' }),
  dark: create({ base: 'dark', appContentBg: darkPage, appPreviewBg: darkPage }),
};

/** Makes a whole docs page follow the toolbar's colour mode, since the theme's mode is set on the document. */
export function DocsFrame(props: ComponentProps<typeof DocsContainer>): ReactNode {
  const { channel } = props.context;
  const mode = useSyncExternalStore(
    (listener) => {
      channel.on(GLOBALS_UPDATED, listener);
      return () => channel.off(GLOBALS_UPDATED, listener);
    },
    () => (channel.last(GLOBALS_UPDATED)?.[0].userGlobals.theme === 'dark' ? 'dark' : 'light'),
  );
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = mode;
  }, [mode]);
  return <DocsContainer {...props} theme={DOCS_THEMES[mode]} />;
}

/** The docs page of every component. Unlike Storybook's own, it does not show the first story twice. */
export function ComponentPage(): ReactNode {
  return (
    <>
      <Title />
      <Description of="meta" />
      <Description of="story" />
      <Primary />
      <Controls />
      <Stories title="More examples" includePrimary={false} />
    </>
  );
}
