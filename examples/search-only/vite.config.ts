import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildIndex } from '@mapdocs/search';
import { defineConfig } from 'vite';
import { pages } from './src/pages.ts';

// Vite serves `public/` in development, and copies it into a build.
const folder = path.join(import.meta.dirname, 'public/search-index');
rmSync(folder, { recursive: true, force: true });
for (const file of buildIndex(pages)) {
  const target = path.join(folder, file.path);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, file.content);
}

export default defineConfig({
  // As a module, the worker downloads only the stemmer that it needs.
  worker: { format: 'es' },
  // The worker imports these CommonJS packages, and Vite's dev server does not find them by itself.
  optimizeDeps: { include: ['@mapdocs/search > lunr', '@mapdocs/search > porter2'] },
});
