import { defineConfig } from 'tsup';

const PUBLIC = ['src/index.ts', 'src/plugin/index.ts'];

export default defineConfig({
  // The plugin names each layout and body component to the site's bundler by its file.
  entry: [...PUBLIC, 'src/styles.css', 'src/{content,landing,plugin/client}/[A-Z]*.tsx', '!**/*.{stories,test}.tsx'],
  format: 'esm',
  target: 'es2023',
  external: ['mermaid', '@mapdocs/describe-code'],
  dts: { entry: PUBLIC },
  clean: true,
});
