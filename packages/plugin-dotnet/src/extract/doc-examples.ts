import path from 'node:path';
import { findFences, type Fence } from '@mapdocs/plugin-docs/markdown';
import { labelOf } from '../api/names.ts';
import type { Job } from '../commands/job.ts';
import { judge } from '../examples/judge.ts';
import { isCSharp } from '../examples/meta.ts';
import { planPage } from '../examples/plan.ts';
import { shownLines, splitFiles, textOf, toLines } from '../examples/source-files.ts';
import type { Result } from '../examples/types.ts';
import { toFence } from '../fences.ts';
import { blocks, OUTPUT_FENCE } from '../markdown.ts';
import type { ApiOptions } from '../options.ts';
import { matcher, problemOf, type Workspace } from '../workspace.ts';
import type { ReadMember, ReadType } from './read-build.ts';
import { namesOf } from './select.ts';

interface Owner {
  type: ReadType;
  member?: ReadMember;
}

/** Compiles the code in `<example>` tags as a page's checked blocks are compiled, and adds its output to the text. */
export class DocExamples {
  total = 0;
  /** By key. Overloads and overrides often share an example, which is then reported once. */
  private readonly results = new Map<string, Result | undefined>();

  constructor(
    private readonly job: Job,
    private readonly options: ApiOptions,
  ) {}

  private isChecked({ type, member }: Owner): boolean {
    const { checkExamples } = this.options;
    if (typeof checkExamples === 'boolean') return checkExamples;
    return [...namesOf(type), ...namesOf(type, member)].some(matcher(checkExamples));
  }

  /** The example as the one block of a page, with the namespace of its type and those around it in scope. */
  private plan({ namespace }: ReadType, { meta, text }: Fence) {
    const { dir, options, read } = this.job.workspace;
    const file = path.join(dir, 'doc comment');
    const around = namespace ? namespace.split('.').map((_, at, parts) => parts.slice(0, at + 1).join('.')) : [];
    const examples = { ...options.examples, usings: [...around, ...options.examples.usings] };
    const page = toFence(`csharp check ${meta}`, text);
    const workspace: Workspace = {
      dir,
      options: { ...options, examples },
      read: (name) => (name === file ? page : read(name)),
    };
    return planPage(workspace, file);
  }

  private async compile(owner: Owner, fence: Fence): Promise<Result | undefined> {
    const { compiler, workspace } = this.job;
    const { blocks: planned, problems } = this.plan(owner.type, fence);
    const example = planned[0]?.example;
    const key = `${example?.key} ${fence.meta}`;
    if (example && !this.results.has(key)) {
      this.total++;
      const result = await compiler.compile(example).catch((thrown) => void problems.push(problemOf(thrown)));
      if (result) problems.push(...judge(example, result, workspace.dir));
      this.results.set(key, result);
    }

    const { place } = owner.member?.place ? owner.member : owner.type;
    const isOnDisk = place && workspace.read(place.file) !== undefined;
    for (const { message, remedy = '', severity } of problems) {
      this.job.problems.push({
        severity,
        ...(isOnDisk && place),
        message: `In the <example> of ${labelOf(owner.type, owner.member)}: ${message}`,
        remedy: `${remedy.replace(/ in the fence at line \d+/, '')} Options go in <code check="…">, and check="false" skips it.`,
      });
    }
    return this.results.get(key);
  }

  private async finish(owner: Owner, fence: Fence): Promise<string> {
    const isCompiled = this.isChecked(owner) && !/^(false|fragment)$/.test(fence.meta);
    const result = isCompiled ? await this.compile(owner, fence) : undefined;
    const thrown = result?.thrown && [`Unhandled exception. ${result.thrown.type}:`, result.thrown.message];
    const output = [...(result?.output ?? []), ...(thrown ?? [])].join('\n');
    const files = splitFiles(toLines(fence.text), 'Example.cs', '').map(({ name, named, lines }) => {
      const code = textOf(shownLines(lines));
      return code && toFence(named ? `${fence.language} title="${name}"` : fence.language, code);
    });
    return blocks(...files, output && toFence(OUTPUT_FENCE, output));
  }

  /** Leaves each example as the reader sees it: without its options and its hidden lines, and with its output. */
  async settle(types: ReadType[]): Promise<void> {
    const owners = types.flatMap((type): Owner[] => [{ type }, ...type.members.map((member) => ({ type, member }))]);
    for (const owner of owners) {
      const { docs } = owner.member ?? owner.type;
      if (!docs?.example) continue;
      const lines = docs.example.split('\n');
      const fences = findFences(docs.example).filter(({ language }) => isCSharp(language));
      for (const fence of fences.toReversed()) {
        // A fence in a list or a note starts with its marker, which later lines continue.
        const start = /^[^`~]*/.exec(lines[fence.line - 1]!)![0];
        const finished = (await this.finish(owner, fence)).replaceAll('\n', `\n${start.replace(/[^>]/g, ' ')}`);
        lines.splice(fence.line - 1, fence.endLine - fence.line + 1, start + finished);
      }
      docs.example = lines.join('\n');
    }
  }
}
