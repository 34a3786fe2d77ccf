import type { Decorator } from '@storybook/react-vite';
import {
  createContext,
  useContext,
  useLayoutEffect,
  useMemo,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { germanLabels, ThemeProvider } from '../index.ts';

const NavigateContext = createContext<(href: string) => void>(() => {});

function StoryLink({ onClick, ...props }: ComponentProps<'a'> & { href: string }): ReactNode {
  const navigate = useContext(NavigateContext);
  return (
    <a
      {...props}
      onClick={(event) => {
        onClick?.(event);
        event.preventDefault();
        navigate(props.href);
      }}
    />
  );
}

/** A router for stories: a link changes the location, and does not leave the story. */
function StoryRouter({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const [href, navigate] = useState(path);
  const url = useMemo(() => new URL(href, location.origin), [href]);
  return (
    <NavigateContext value={navigate}>
      <ThemeProvider Link={StoryLink} navigate={navigate} location={url}>
        {children}
      </ThemeProvider>
    </NavigateContext>
  );
}

/** A story that is shown alone gets the whole document, as a page of a site does. */
function WholeDocument({ theme, direction, locale }: Record<string, string>): ReactNode {
  useLayoutEffect(() => {
    const html = document.documentElement;
    html.dataset.theme = theme;
    html.dir = direction!;
    html.lang = locale!;
    document.body.classList.add('md-document');
    return () => {
      html.dir = 'ltr';
      html.lang = 'en';
      document.body.classList.remove('md-document');
    };
  }, [theme, direction, locale]);
  return null;
}

const SCROLLING = { maxHeight: '32rem', overflow: 'auto' };

/**
 * Applies the toolbar's switches. The parameter `path` sets the location at which a story starts. With `isTall`, the
 * story scrolls within a docs page, so that its controls stay near.
 */
export const withTheme: Decorator = (Story, { globals, parameters, id, viewMode }) => (
  <StoryRouter key={id} path={parameters.path ?? '/docs/trips/planning'}>
    <ThemeProvider labels={globals.locale === 'de' ? germanLabels : undefined}>
      {viewMode === 'docs' ? (
        // The theme styles what is within any class that starts with `md-`.
        <div className="md-story" dir={globals.direction} lang={globals.locale} style={parameters.isTall && SCROLLING}>
          <Story />
        </div>
      ) : (
        <>
          <WholeDocument theme={globals.theme} direction={globals.direction} locale={globals.locale} />
          <Story />
        </>
      )}
    </ThemeProvider>
  </StoryRouter>
);
