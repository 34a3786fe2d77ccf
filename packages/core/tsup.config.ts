import { defineConfig } from 'tsup';

const exported = { index: 'src/index.ts', 'client/index': 'src/client/index.ts' };
const compat = ['BrowserOnly.ts', 'Head.tsx', 'Link.tsx', 'Translate.tsx', 'useBaseUrl.ts', 'useDocusaurusContext.ts'];

export default defineConfig([
  {
    entry: {
      ...exported,
      cli: 'src/node/cli/main.ts',
      worker: 'src/node/pool/worker.ts',
      'client/boot': 'src/client/boot.tsx',
      'client/client-modules': 'src/client/client-modules.ts',
      'render/prerender': 'src/node/steps/5-render/prerender.tsx',
      ...Object.fromEntries(compat.map((file) => [`compat/${file.split('.')[0]}`, `src/client/compat/${file}`])),
    },
    external: [/^mapdocs:/],
    format: 'esm',
    target: 'es2023',
    dts: { entry: exported },
    clean: ['!dev/**'],
  },
  { entry: { 'dev/client': 'src/client/dev/client.ts' }, format: 'esm', target: 'es2023' },
]);
