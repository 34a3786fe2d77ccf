import siteConfig from '@generated/docusaurus.config';
import { Diagram, type DiagramProps } from '@mapdocs/theme';
import type { ReactNode } from 'react';

const { theme: themes, options } = (siteConfig.themeConfig.mermaid ?? {}) as {
  theme?: Record<string, string>;
  options?: object;
};

/** Mermaid, with the settings of the Docusaurus config over the theme's. */
const load: DiagramProps['load'] = async () => {
  // @ts-expect-error -- the site installs it, and this module is bundled only where it has
  const { default: mermaid } = (await import('mermaid')) as Awaited<ReturnType<DiagramProps['load']>>;
  function initialize(config: object): void {
    const theme = themes?.[document.documentElement.dataset.theme ?? 'light'];
    mermaid.initialize({ ...config, ...options, ...(theme && { theme }) });
  }
  return { default: { initialize, render: (id, source) => mermaid.render(id, source) } };
};

/** A code block gives its text as `source`, and a component as `value`. */
export default function Mermaid({ source, value = '' }: { source?: string; value?: string }): ReactNode {
  return <Diagram source={source ?? value} load={load} />;
}
