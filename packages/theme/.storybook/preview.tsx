import type { Preview } from '@storybook/react-vite';
import { chooseControls, withoutEmptyObjects } from '../src/stories/controls.tsx';
import { ComponentPage, DocsFrame } from '../src/stories/docs-page.tsx';
import { withTheme } from '../src/stories/with-theme.tsx';
import '../src/stories/docs-page.css';
import '../src/styles.css';

const toolbar = (title: string, items: string[]) => ({ toolbar: { title, items, dynamicTitle: true } });

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withoutEmptyObjects, withTheme],
  argTypesEnhancers: [chooseControls],
  globalTypes: {
    theme: toolbar('Colour mode', ['light', 'dark']),
    direction: toolbar('Direction', ['ltr', 'rtl']),
    locale: toolbar('Language', ['en', 'de']),
  },
  initialGlobals: { theme: 'light', direction: 'ltr', locale: 'en' },
  parameters: {
    options: {
      storySort: {
        order: ['Introduction', 'Tokens', 'ThemeProvider', 'Frame', ['Layout'], 'Page', 'Content', 'Authoring'],
      },
    },
    backgrounds: { disable: true },
    controls: { disableSaveFromUI: true },
    docs: { container: DocsFrame, page: ComponentPage, source: { excludeDecorators: true } },
    // Each viewport is as high as the window allows, so that it fits a laptop.
    viewport: {
      options: {
        phone: { name: 'Phone', type: 'mobile', styles: { width: '360px', height: '100%' } },
        tablet: { name: 'Tablet', type: 'tablet', styles: { width: '768px', height: '100%' } },
      },
    },
  },
  beforeEach({ viewMode }) {
    for (const key of Object.keys(localStorage)) if (key.startsWith('mapdocs.')) localStorage.removeItem(key);
    if (viewMode === 'story') scrollTo(0, 0);
  },
};

export default preview;
