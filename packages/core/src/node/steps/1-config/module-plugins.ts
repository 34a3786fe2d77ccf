// What the bundler needs to read a config as people write it, in any mix of ES modules and CommonJS.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';

/** As in an import, `./menu` and `./menu.js` may stand for `./menu.ts`, which Node would not find. */
function findTypeScript(specifier: string, importer: string): string | undefined {
  const exists = (name: string) => fs.existsSync(path.resolve(path.dirname(importer), name));
  const typed = specifier.replace(/(\.js)?$/, '.ts');
  return specifier.startsWith('.') && !exists(specifier) && exists(typed) ? typed : undefined;
}

/** The bundler follows `require('name')`. It cannot follow `require.resolve`, or a name that is computed. */
function withOwnRequire(code: string, file: string): string {
  if (!code.includes('require')) return code;
  const edits: { start: number; end: number; text: string }[] = [];
  const visitor = new Visitor({
    CallExpression({ callee, arguments: [name] }) {
      const called = code.slice(callee.start, callee.end);
      const isLiteral = name?.type === 'Literal';
      if (called !== 'require.resolve' && (called !== 'require' || isLiteral)) return;
      edits.push({ start: callee.start, end: callee.start, text: '__own_' });
      const typed = isLiteral && findTypeScript(String(name.value), file);
      if (typed) edits.push({ start: name.start, end: name.end, text: JSON.stringify(typed) });
    },
  });
  visitor.visit(parseSync(file, code).program);
  return edits.reduceRight((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), code);
}

/** Files that a config refers to are often CommonJS, even where package.json says "module". */
function withDefaultExport(code: string): string {
  const rewritten = code.replace(/^module\.exports\s*=/m, 'const __exported =');
  // The second name is what `require` returns for an ES module.
  return rewritten === code ? code : `${rewritten}\nexport { __exported as default, __exported as 'module.exports' };`;
}

/** The bundle lies in the cache, but each file should still see its own location. */
export const keepLocations: Plugin = {
  name: 'keep-locations',
  transform(code, file) {
    if (!/\.[cm]?[jt]sx?$/.test(file)) return undefined;
    const url = JSON.stringify(pathToFileURL(file).href);
    const [dirname, filename] = [path.dirname(file), file].map((value) => JSON.stringify(value));
    const isDeclared = (name: string) => new RegExp(`(const|let|var)\\s+${name}\\b`).test(code);
    const meta = `({ url: ${url}, dirname: ${dirname}, filename: ${filename} })`;
    const located = code.replace(/\bimport\.meta(?=\.(url|dirname|filename)\b)/g, () => meta);
    const body = isDeclared('require') ? located : withOwnRequire(located, file);
    const values = {
      __dirname: dirname,
      __filename: filename,
      __own_require: `process.getBuiltinModule('node:module').createRequire(${url})`,
    };
    const declarations = Object.entries(values)
      .filter(([name]) => body.includes(name) && !isDeclared(name))
      .map(([name, value]) => `const ${name} = ${value};`);
    // Every line keeps its number, so no source map is needed.
    return { code: declarations.join('') + withDefaultExport(body), map: null };
  },
};

/** Leaves packages to Node, and adds their specifiers to `externals`. */
export function externalPackages(externals: Set<string>): Plugin {
  return {
    name: 'external-packages',
    async resolveId(id, importer, { kind }) {
      if (/^[.#\0]/.test(id) || path.isAbsolute(id)) return null;
      externals.add(id);
      const isFileOfPackage = kind !== 'require-call' && /^(@[^/]+\/)?[^@/:]+\/./.test(id);
      const file = isFileOfPackage ? (await this.resolve(id, importer, { kind }))?.id : undefined;
      // Node imports neither JSON without an attribute, nor a file without its extension.
      if (file?.endsWith('.json')) return file;
      const lacksExtension = ['.js', '/index.js'].some((ending) => file?.endsWith(path.normalize(id + ending)));
      return { id: file && lacksExtension ? pathToFileURL(file).href : id, external: true };
    },
  };
}
