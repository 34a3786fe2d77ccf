import { useState, type ReactNode } from 'react';
import type { Code } from '../../shared/code.ts';
import type { SessionState } from '../compiler/state.ts';
import type { OpenDocument } from '../document/open-document.ts';
import { DiagnosticsPane } from './DiagnosticsPane.tsx';
import { GeneratedPane } from './GeneratedPane.tsx';
import { OutputPane } from './OutputPane.tsx';
import { SourcePane, type Choice } from './SourcePane.tsx';

interface PanesProps {
  document: OpenDocument;
  state: SessionState;
  library: string;
  rules: Record<string, string>;
  describedBy: string;
  onEdit(code: Code): void;
}

/** Draws the four panes of one document. They show its recorded result until the compiler has given its first. */
export function Panes({ document, state, library, rules, describedBy, onEdit }: PanesProps): ReactNode {
  const [choice, setChoice] = useState<Choice>({});
  const { code, recording } = document;
  const shown = state.checked ?? recording;
  const answer = shown?.answer;
  const isCurrent = shown?.code === code;
  return (
    <div className="playground-panes">
      <SourcePane {...{ code, answer, isCurrent, choice, rules, describedBy, onEdit }} onChoose={setChoice} />
      <DiagnosticsPane
        marks={answer?.diagnostics}
        rules={rules}
        onShow={(mark) => setChoice({ path: mark.file, target: { mark } })}
      />
      <GeneratedPane
        {...{ answer, isCurrent, library }}
        failure={state.checked?.failure}
        isRecorded={!state.checked && answer !== undefined}
      />
      <OutputPane run={state.run} recording={recording?.code === code ? recording : undefined} />
    </div>
  );
}
