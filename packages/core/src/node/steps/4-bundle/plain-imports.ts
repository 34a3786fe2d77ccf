import type { Plugin } from 'vite';

const PRELOAD_PLUGIN = 'native:import-analysis-build';

/**
 * Vite wraps each `import()` in a helper that preloads the chunk's stylesheets and imports. The helper adds 1 kB to
 * every first load, and has little to do here: a site has one stylesheet, and a page's HTML preloads its chunks.
 * Vite has no option against it, so its plugin is switched off. Should Vite rename that, the helper merely comes back.
 */
export const plainImports: Plugin = {
  name: 'mapdocs:plain-imports',
  configResolved({ plugins }) {
    const preload = plugins.find(({ name }) => name === PRELOAD_PLUGIN);
    if (preload) preload.applyToEnvironment = () => false;
  },
};
