import fs from 'node:fs';
import { findFences } from '@mapdocs/plugin-docs/markdown';
import { expect } from 'vitest';
import type { Project } from './project.ts';

export const readManual = (page: string) => fs.readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');

/** The fenced blocks of a page of the manual, each with its title and the heading of the section that holds it. */
export function blocksOf(page: string) {
  const markdown = readManual(page);
  const fences = findFences(markdown);
  const isFenced = (line: number) => fences.some((fence) => fence.line <= line && line <= fence.endLine);
  const headings = markdown
    .split('\n')
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text, line }) => text.startsWith('## ') && !isFenced(line));
  return fences.map(({ language, meta, text, line }) => ({
    language,
    text,
    title: /title="(.+?)"/.exec(meta ?? '')?.[1],
    section: headings.findLast((heading) => heading.line < line)?.text.slice('## '.length),
  }));
}

const withoutTimes = (output: string) => output.replaceAll(/\d+\.\d+ s\b/g, '… s');

/**
 * Does in `project` what the blocks of a page say. A block with a title is a file to save, an `sh` block holds commands
 * to run, and a `text` block is what the command before it prints. Only a command whose output is shown may fail.
 */
export function createReader(page: string, project: Project) {
  const blocks = blocksOf(page);
  const sectionsLeft = new Set(blocks.map(({ section }) => section));

  /** Resolves to the origin of the server that the section starts, if any. It listens on a free port, not on 3000. */
  async function follow(section: string, replacements: Record<string, string> = {}) {
    expect(sectionsLeft.delete(section), `${page} has the section "${section}"`).toBe(true);
    const steps = blocks.filter((block) => block.section === section);
    let origin: string | undefined;

    for (const [index, { language, title, text }] of steps.entries()) {
      if (title) project.write(title, `${text}\n`);
      if (title || language !== 'sh') continue;

      let script = text.split('\n').join(' && ');
      for (const [from, to] of Object.entries(replacements)) script = script.replaceAll(from, to);
      const server = /^npx mapdocs (dev|serve)$/.exec(script)?.[1];
      const next = steps[index + 1];
      if (server) {
        origin = await project.listen('@mapdocs/core/bin/mapdocs.js', server);
      } else if (next?.language === 'text' && !next.title) {
        const { code, output } = await project.attempt(script);
        expect(withoutTimes(output)).toContain(withoutTimes(next.text));
        expect(code, output).toBe(next.text.startsWith('error') ? 1 : 0);
      } else {
        await project.run(script);
      }
    }
    return origin;
  }

  return { follow, sectionsLeft: () => [...sectionsLeft] };
}
