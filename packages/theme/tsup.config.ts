import { buildSync } from 'esbuild';
import { defineConfig } from 'tsup';

const PUBLIC = ['src/index.ts', 'src/plugin/index.ts'];

const beforePaint = buildSync({
  entryPoints: ['src/shared/before-paint.ts'],
  bundle: true,
  minify: true,
  target: 'es2023',
  write: false,
});

export default defineConfig({
  // The plugin names each layout and body component to the site's bundler by its file.
  entry: [
    ...PUBLIC,
    'src/{styles,site,blog}.css',
    'src/blog/PostExcerpt.tsx',
    'src/{content,landing,plugin/client}/[A-Z]*.tsx',
    '!**/*.{stories,test}.tsx',
  ],
  format: 'esm',
  target: 'es2023',
  external: ['mermaid', '@mapdocs/describe-code'],
  define: { BEFORE_PAINT_SCRIPT: JSON.stringify(beforePaint.outputFiles[0]!.text.trim()) },
  dts: { entry: PUBLIC },
  clean: true,
});
