import fs from 'node:fs';
import { transformSync } from 'esbuild';
import { defineConfig } from 'tsup';

/** These scripts declare globals, so they are minified without the wrapper of a bundle. */
function inlineScript(name: string): string {
  const source = fs.readFileSync(`src/inline-scripts/${name}.ts`, 'utf8');
  const { code } = transformSync(source, { loader: 'ts', minify: true, target: 'es2023' });
  return JSON.stringify(code.trim().replace(/;$/, ''));
}

export default defineConfig({
  // The site's bundler gets each client module and stylesheet by its file.
  entry: ['src/index.ts', 'src/client/**/*.{ts,tsx}', 'src/styles/*.css', '!**/*.{d,test}.ts'],
  format: 'esm',
  target: 'es2023',
  external: ['mermaid', /^@(generated|mapdocs-original|theme)\//],
  define: { START_GTAG: inlineScript('start-gtag'), START_TAG_MANAGER: inlineScript('start-tag-manager') },
  dts: { entry: 'src/index.ts' },
  clean: true,
});
