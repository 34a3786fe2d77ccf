import fs from 'node:fs';
import path from 'node:path';
import { decodeText, validate, type Problem, type Site } from '@mapdocs/core';
import picomatch from 'picomatch';
import { parse, YAMLParseError } from 'yaml';
import type { z } from 'zod';
import type { Options } from './options.ts';

/** The blog's files as one locale sees them: a translation takes the place of its original. */
export class BlogFolder {
  readonly root: string;
  readonly #translationRoots: string[];

  constructor(
    readonly site: Site,
    readonly options: Options,
    readonly locale: string,
    readonly problems: Problem[],
  ) {
    this.root = path.resolve(site.dir, options.path);
    const suffix = options.id === 'default' ? '' : `-${options.id}`;
    const names = [`blog${suffix}`, `docusaurus-plugin-content-blog${suffix}`];
    this.#translationRoots = names.map((name) => path.join(site.dir, 'i18n', locale, name));
  }

  /** The URL path of a page of the blog. */
  href(...parts: string[]): string {
    return this.site.href(path.posix.join('/', this.options.routeBasePath, ...parts), this.locale);
  }

  /** The paths of the posts within the folder, with forward slashes. */
  postNames(): string[] {
    if (!fs.existsSync(this.root)) return [];
    const isPost = picomatch(this.options.include, { ignore: this.options.exclude });
    const entries = fs.readdirSync(this.root, { recursive: true, encoding: 'utf8' });
    const names = entries.map((name) => name.replaceAll(path.sep, '/'));
    return names.filter((name) => /\.mdx?$/i.test(name) && isPost(name)).sort();
  }

  /** The absolute path of the translation, or else of the original. */
  find(name: string): string {
    const translations = this.#translationRoots.map((root) => path.join(root, name));
    return translations.find((file) => fs.existsSync(file)) ?? path.join(this.root, name);
  }

  /** The content of a YAML or JSON file. Undefined if it is missing or has a fault. */
  readData<Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema> | undefined {
    const file = this.find(name);
    if (!fs.existsSync(file)) return undefined;
    try {
      const data: unknown = parse(decodeText(fs.readFileSync(file)), { merge: true });
      const { value, problems = [] } = validate(schema, data ?? {}, { file });
      this.problems.push(...problems);
      return value;
    } catch (error) {
      if (!(error instanceof YAMLParseError)) throw error;
      const message = `This file cannot be parsed: ${error.message.split(' at line')[0]}.`;
      const remedy = 'Check the indentation, and put quotes around a value that holds a colon.';
      this.problems.push({ severity: 'error', file, line: error.linePos?.[0].line, message, remedy });
      return undefined;
    }
  }
}
