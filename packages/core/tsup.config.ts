import { defineConfig } from 'tsup';

const exported = { index: 'src/index.ts', 'client/index': 'src/client/index.ts' };
const compat = ['BrowserOnly.ts', 'Head.tsx', 'Link.tsx', 'Translate.tsx', 'useBaseUrl.ts', 'useDocusaurusContext.ts'];

export default defineConfig([
  {
    entry: {
      ...exported,
      cli: 'src/cli.ts',
      worker: 'src/pool/worker.ts',
      'client/boot': 'src/client/boot.tsx',
      'client/client-modules': 'src/client/client-modules.ts',
      'render/prerender': 'src/render/prerender.tsx',
      ...Object.fromEntries(compat.map((file) => [`compat/${file.split('.')[0]}`, `src/compat/${file}`])),
    },
    external: [/^mapdocs:/],
    format: 'esm',
    target: 'es2023',
    dts: { entry: exported },
    clean: ['!dev/**'],
  },
  { entry: { 'dev/client': 'src/dev/client.ts' }, format: 'esm', target: 'es2023' },
]);
