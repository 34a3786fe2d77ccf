import { defineConfig } from 'tsup';

const PLAYGROUND = 'src/playground/client';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'client/DiagnosticsTable': 'src/client/DiagnosticsTable.tsx',
    'client/styles': 'src/client/styles.css',
    // The playground's code finds its worker and its two sheets beside itself, whichever chunk it ends up in.
    'playground-Layout': `${PLAYGROUND}/Layout.tsx`,
    'playground-Button': `${PLAYGROUND}/Button.tsx`,
    'playground-Page': `${PLAYGROUND}/Page.tsx`,
    'playground-button': `${PLAYGROUND}/button.css`,
    'playground-page': `${PLAYGROUND}/playground-page.css`,
    'playground-workbench': `${PLAYGROUND}/playground-workbench.css`,
    'playground-worker': 'src/playground/worker/worker.ts',
  },
  external: [/\.css\?inline$/],
  format: 'esm',
  target: 'es2023',
  dts: { entry: 'src/index.ts' },
  clean: true,
});
