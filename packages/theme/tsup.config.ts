import path from 'node:path';
import { buildSync, type Plugin } from 'esbuild';
import { defineConfig } from 'tsup';

const PUBLIC = ['src/index.ts', 'src/plugin/index.ts'];

const beforePaint = buildSync({
  entryPoints: ['src/shared/before-paint.ts'],
  bundle: true,
  minify: true,
  target: 'es2023',
  write: false,
});

/** Makes a minified string of `./a.css?inline`, as Vite does for Storybook and the tests. */
const inlineCss: Plugin = {
  name: 'inline-css',
  setup(build) {
    build.onResolve({ filter: /\.css\?inline$/ }, ({ path: specifier, resolveDir }) => ({
      path: path.relative('.', path.join(resolveDir, specifier)),
      namespace: 'inline-css',
    }));
    build.onLoad({ filter: /./, namespace: 'inline-css' }, ({ path: file }) => {
      const { outputFiles } = buildSync({ entryPoints: [file.replace('?inline', '')], minify: true, write: false });
      return { contents: outputFiles[0]!.text.trim(), loader: 'text' };
    });
  },
};

export default defineConfig({
  // The plugin names each layout and body component to the site's bundler by its file.
  entry: [
    ...PUBLIC,
    'src/{styles,blog}.css',
    'src/blog/PostExcerpt.tsx',
    'src/{authoring,content,landing,plugin/client}/[A-Z]*.tsx',
    '!**/*.{stories,test}.tsx',
  ],
  format: 'esm',
  target: 'es2023',
  external: ['mermaid', '@mapdocs/describe-code'],
  define: { BEFORE_PAINT_SCRIPT: JSON.stringify(beforePaint.outputFiles[0]!.text.trim()) },
  esbuildPlugins: [inlineCss],
  dts: { entry: PUBLIC },
  clean: true,
});
