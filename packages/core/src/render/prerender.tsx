// Bundled with the site's components, and run in Node.
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import type { AppModules } from '../client/app-modules.ts';
import { App, createSiteRuntime, PageView, Providers } from '../client/App.tsx';
import type { Runtime } from '../client/context.ts';
import { loadCode } from '../client/load-code.ts';
import { setTranslationLocale } from '../compat/locale.ts';
import type { BootData, PageData } from '../shared/page-data.ts';
import { foldStatic } from './fold-static.tsx';

/** `page` comes back with its static components rendered into its prose. */
export type Prerender = (data: BootData, moduleUrl?: string) => Promise<{ markup: string; page: PageData }>;

export function createPrerender(app: AppModules, staticNames: string[]): Prerender {
  return async (data, moduleUrl) => {
    setTranslationLocale(data.locale);
    const code = await loadCode(app, data.page, moduleUrl);
    const runtime: Runtime = {
      ...createSiteRuntime(app, data),
      page: data.page,
      location: { pathname: data.page.path, search: '', hash: '' },
      navigation: { status: 'idle' },
      navigate() {
        throw new Error('A component navigated while it was prerendered. Navigate in an effect or an event handler.');
      },
    };
    const withProviders = (children: ReactNode) => (
      <Providers app={app} runtime={runtime}>
        {children}
      </Providers>
    );
    const page = { ...data.page, body: foldStatic(data.page.body, code, staticNames, withProviders) };
    const markup = renderToString(
      <App app={app} runtime={runtime}>
        <PageView page={page} code={code} />
      </App>,
    );
    return { markup, page };
  };
}
