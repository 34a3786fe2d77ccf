import type { Problem } from '@mapdocs/core';
import { error, relativeTo } from '../workspace.ts';
import { findFile } from './plan.ts';
import type { Example, Finding, Result } from './types.ts';

const HINTS: Record<string, string> = {
  CS8803: 'Put "// file: Program.cs" above the statements, or move them above the types.',
  CS8785: 'The generator failed on this input. Change the example.',
  CS0246: 'Declare the type, bring it in with with=…, or add a using.',
};

function unexpected(example: Example, finding: Finding, dir: string, declared: string): Problem {
  const file = findFile(example, finding.file);
  const line = file?.lines[(finding.line ?? 0) - 1]?.number;
  const isOwn = file && example.assembly.units.at(-1)!.files.includes(file) && file.origin === example.file;
  const elsewhere = file && !isOwn ? `, at ${relativeTo(dir, file.origin)}:${line}` : '';
  return error(
    `The example raises ${finding.severity} ${finding.id}${elsewhere}: ${finding.message}`,
    HINTS[finding.id] ?? `Mend it, or declare expect=${declared} in the fence at line ${example.line}.`,
    { file: example.file, line: (isOwn && line) || example.line },
  );
}

function wrongEnding(example: Example, { thrown }: Result): Problem[] {
  const wanted = example.meta.throws;
  if (!thrown) {
    const remedy = 'Give it top-level statements that throw, or remove "throws".';
    return wanted ? [error(`The example does not throw ${wanted}.`, remedy, example)] : [];
  }
  const name = thrown.type.replace(/^.*[.+]/, '');
  if (wanted === name || wanted === thrown.type) return [];
  return [
    error(`The example throws ${thrown.type}: ${thrown.message}`, `Mend it, or declare throws=${name}.`, example),
  ];
}

/** Holds a result against what the fence declares. Paths in messages are from `dir`. */
export function judge(example: Example, result: Result, dir: string): Problem[] {
  const { diagnostics = [] } = result;
  const raised = [...new Set(diagnostics.map(({ id }) => id))].sort();
  const { expect } = example.meta;
  const remedy = raised.length ? `It raises ${raised.join(', ')}.` : 'It compiles clean.';
  const problems = [
    ...diagnostics
      .filter(({ id }) => !expect.includes(id))
      .map((found) => unexpected(example, found, dir, raised.join())),
    ...expect
      .filter((id) => !raised.includes(id))
      .map((id) =>
        error(`The example does not raise ${id}.`, `${remedy} Change the example, or its "expect".`, example),
      ),
  ];
  return problems.length > 0 ? problems : wrongEnding(example, result);
}
