import { sourcesOf } from '../../examples/assembly.ts';
import type { Assembly, Example, Result } from '../../examples/types.ts';
import type { Options } from '../../options.ts';
import type { Project } from '../shared/code.ts';
import type { Recording } from '../shared/results.ts';

function toProject(assembly: Assembly, { examples }: Options): Project {
  const own = Object.entries(assembly.properties).filter(([name, value]) => examples.msbuild[name] !== value);
  return {
    name: assembly.name,
    usings: assembly.usings,
    properties: Object.fromEntries(own),
    files: sourcesOf(assembly).flatMap((unit) => unit.files.map((file) => ({ unit: unit.name, ...file }))),
  };
}

/** The example with its hidden and shared code, and what its snapshot says. */
export function toRecording({ assembly }: Example, result: Result, options: Options): Recording {
  const generated = Object.entries(result.generated ?? {}).map(([name, lines]) => ({ name, text: lines.join('\n') }));
  return {
    code: [...assembly.references, assembly].map((project) => toProject(project, options)),
    answer: { diagnostics: result.diagnostics ?? [], generated },
    output: result.output?.join('\n'),
    thrown: result.thrown,
  };
}
