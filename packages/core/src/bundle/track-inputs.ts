import path from 'node:path';
import type { Plugin } from 'vite';
import { readIfPresent } from '../util/files.ts';

const CSS_REFERENCE = /(?:@import\s+(?:url\()?|url\()\s*["']?([^"')\s?#]+)/g;

/** Adds every file that the bundler reads to `inputs`. */
export function trackInputs(inputs: Set<string>): Plugin {
  function add(file: string): void {
    if (!path.isAbsolute(file) || inputs.has(file)) return;
    inputs.add(file);
    if (!file.endsWith('.css')) return;
    // Vite inlines these without making them modules.
    for (const [, target] of (readIfPresent(file)?.toString() ?? '').matchAll(CSS_REFERENCE)) {
      if (!/^([a-z]+:|\/)/.test(target!)) add(path.resolve(path.dirname(file), target!));
    }
  }
  return {
    name: 'mapdocs:inputs',
    buildEnd() {
      for (const id of this.getModuleIds()) add(id.replace(/\?.*/, ''));
    },
  };
}
