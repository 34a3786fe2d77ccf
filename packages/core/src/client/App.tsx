import type { ReactNode } from 'react';
import { NOT_FOUND, type BootData, type PageData } from '../shared/page-data.ts';
import { authoredHref } from '../shared/paths.ts';
import type { AppModules, Wrapper } from './app-modules.ts';
import { Body } from './Body.tsx';
import { RuntimeContext, type Runtime } from './context.ts';
import type { PageCode } from './load-code.ts';

/** The part of the runtime that is the same on every page of a locale. */
export type SiteRuntime = Pick<Runtime, 'site' | 'options' | 'services'>;

export function createSiteRuntime(app: AppModules, { site, locale, options }: Omit<BootData, 'page'>): SiteRuntime {
  const services = Object.entries(app.services).map(([name, create]) => [name, create(options[name])] as const);
  return {
    site: { ...site, locale, href: (path) => authoredHref(site, path, locale) },
    options,
    services: Object.fromEntries(services),
  };
}

const wrap = (wrappers: Wrapper[], inner: ReactNode): ReactNode =>
  wrappers.reduceRight((children, Outer) => <Outer>{children}</Outer>, inner);

interface AppProps {
  app: AppModules;
  runtime: Runtime;
  children: ReactNode;
}

export function Providers({ app, runtime, children }: AppProps): ReactNode {
  return <RuntimeContext value={runtime}>{wrap(app.providers, children)}</RuntimeContext>;
}

export function PageView({ page, code }: { page: PageData; code: PageCode }): ReactNode {
  // The hooks of a page's module belong to the body, so another module needs another body.
  const key = page.path + (page.module ?? '');
  return (
    <div data-page="">
      <code.Layout {...page.props}>
        <Body key={key} body={page.body} code={code} />
      </code.Layout>
    </div>
  );
}

export function App({ app, runtime, children }: AppProps): ReactNode {
  const { site, page } = runtime;
  return (
    <Providers app={app} runtime={runtime}>
      <title>{page.title && page.title !== site.title ? `${page.title} | ${site.title}` : site.title}</title>
      {page.description && <meta name="description" content={page.description} />}
      {page.layout !== NOT_FOUND && <link rel="canonical" href={site.url + page.path} />}
      {wrap(app.shells, children)}
    </Providers>
  );
}
