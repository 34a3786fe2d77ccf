import { defineConfig } from 'tsup';

export default defineConfig({
  // The site's bundler gets each client module and stylesheet by its file.
  entry: ['src/index.ts', 'src/client/**/*.{ts,tsx}', 'src/styles/*.css', '!**/*.{d,test}.ts'],
  format: 'esm',
  target: 'es2023',
  external: ['mermaid', /^@(generated|mapdocs-original|theme)\//],
  dts: { entry: 'src/index.ts' },
  clean: true,
});
