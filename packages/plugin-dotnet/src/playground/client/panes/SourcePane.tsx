import type { ReactNode } from 'react';
import { filesOf, pathOf, withText, type Code, type CodeFile } from '../../shared/code.ts';
import type { CompileResult, Mark } from '../../shared/results.ts';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import { useWords } from '../words.ts';
import { TONES } from './DiagnosticsPane.tsx';
import { FileTabs } from './FileTabs.tsx';

/** The file that is open, and the finding that the reader asked to see in it. */
export interface Choice {
  path?: string;
  target?: { mark: Mark };
}

interface SourcePaneProps {
  code: Code;
  answer?: CompileResult;
  /** Whether `answer` is for this very code. */
  isCurrent: boolean;
  choice: Choice;
  rules: Record<string, string>;
  describedBy: string;
  onChoose(choice: Choice): void;
  onEdit(code: Code): void;
}

/** The example's own files come first, and then what it builds on, nearest first. */
function inTabOrder(code: Code): CodeFile[] {
  const files = [...new Map(filesOf(code).map((file) => [pathOf(file), file])).values()];
  return [...files.filter((file) => !file.unit), ...files.filter((file) => file.unit).reverse()];
}

/** Every block of a page is an Example.cs, so one that is built on goes by its id. */
function tabName(file: CodeFile, files: CodeFile[]): string {
  if (file.unit && file.name === 'Example.cs') return `${file.unit}.cs`;
  return files.some((other) => other !== file && other.name === file.name) ? pathOf(file) : file.name;
}

export function SourcePane(props: SourcePaneProps): ReactNode {
  const { code, answer, isCurrent, choice, rules, describedBy, onChoose, onEdit } = props;
  const { labels } = useWords();
  const files = inTabOrder(code);
  const file = files.find((candidate) => pathOf(candidate) === choice.path) ?? files[0]!;

  const tabs = files.map((each) => {
    const marks = answer?.diagnostics.filter((mark) => mark.file === pathOf(each)) ?? [];
    const worst = (['error', 'warning'] as const).find((severity) => marks.some((mark) => mark.severity === severity));
    return { id: pathOf(each), name: tabName(each, files), tone: worst && TONES[worst] };
  });
  const badges = Object.entries(code.at(-1)!.properties).map(([name, value]) => (
    <span key={name} className="md-badge">{`${name}=${value}`}</span>
  ));

  return (
    <section className="playground-source" aria-label={labels.code}>
      <FileTabs label={labels.files} tabs={tabs} chosen={pathOf(file)} onChoose={(path) => onChoose({ path })}>
        <CodeEditor
          file={file}
          answer={isCurrent ? answer : undefined}
          target={choice.target}
          rules={rules}
          describedBy={describedBy}
          onChange={(text) => onEdit(withText(code, pathOf(file), text))}
        />
        {badges.length > 0 && <div className="playground-properties">{badges}</div>}
      </FileTabs>
    </section>
  );
}
