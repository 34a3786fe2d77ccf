import type { Decorator, Preview } from '@storybook/react-vite';
import { useLayoutEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { germanLabels, ThemeProvider } from '../src/index.ts';
import '../src/styles.css';

/** Stands in for a router: a link changes the location, and stays in the story. */
function StoryRouter({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const [url, setUrl] = useState(new URL(path, location.origin));
  const [{ Link, navigate }] = useState(() => {
    const go = (href: string): void => setUrl(new URL(href, location.origin));
    const StoryLink = ({ onClick, ...props }: ComponentProps<'a'> & { href: string }): ReactNode => (
      <a
        {...props}
        onClick={(event) => {
          onClick?.(event);
          event.preventDefault();
          go(props.href);
        }}
      />
    );
    return { Link: StoryLink, navigate: go };
  });
  return (
    <ThemeProvider Link={Link} navigate={navigate} location={url}>
      {children}
    </ThemeProvider>
  );
}

function RootAttributes({ theme, direction, locale }: Record<string, string>): ReactNode {
  useLayoutEffect(() => {
    document.getElementById('storybook-root')?.classList.add('md-document');
    Object.assign(document.documentElement, { dir: direction, lang: locale }).dataset.theme = theme;
  }, [theme, direction, locale]);
  return null;
}

const withTheme: Decorator = (Story, { globals, parameters, id }) => (
  <StoryRouter key={id} path={parameters.path ?? '/docs/trips/planning'}>
    <RootAttributes theme={globals.theme} direction={globals.direction} locale={globals.locale} />
    <ThemeProvider labels={globals.locale === 'de' ? germanLabels : undefined}>
      <Story />
    </ThemeProvider>
  </StoryRouter>
);

const toolbar = (title: string, items: string[]) => ({ toolbar: { title, items, dynamicTitle: true } });

const preview: Preview = {
  decorators: [withTheme],
  globalTypes: {
    theme: toolbar('Colour mode', ['light', 'dark']),
    direction: toolbar('Direction', ['ltr', 'rtl']),
    locale: toolbar('Language', ['en', 'de']),
  },
  initialGlobals: { theme: 'light', direction: 'ltr', locale: 'en' },
  parameters: {
    options: { storySort: { order: ['Frame', ['Layout'], 'Page', 'Content'] } },
    backgrounds: { disable: true },
    viewport: {
      options: {
        phone: { name: 'Phone', type: 'mobile', styles: { width: '360px', height: '740px' } },
        desktop: { name: 'Desktop', type: 'desktop', styles: { width: '1400px', height: '900px' } },
      },
    },
  },
  beforeEach() {
    for (const key of Object.keys(localStorage)) if (key.startsWith('mapdocs.')) localStorage.removeItem(key);
    scrollTo(0, 0);
  },
};

export default preview;
