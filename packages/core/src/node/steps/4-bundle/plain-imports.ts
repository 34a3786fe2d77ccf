import type { Plugin } from 'vite';

/**
 * Vite wraps each `import()` in a helper that preloads the chunk's stylesheets and imports. The helper adds 1 kB to
 * every first load, and has little to do here: a site has one stylesheet, and a page's HTML preloads its chunks.
 */
export const plainImports: Plugin = {
  name: 'mapdocs:plain-imports',
  enforce: 'pre',
  load: {
    filter: { id: /vite\/preload-helper\.js$/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};
