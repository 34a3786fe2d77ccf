import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { pathOf, type CodeFile } from '../../shared/code.ts';
import { fill } from '../../shared/labels.ts';
import type { CompileResult, Mark } from '../../shared/results.ts';
import { useLatest } from '../useLatest.ts';
import { useWords } from '../words.ts';
import { editable } from './extensions.ts';
import { rangeOf, setUnusedLines, toDiagnostic } from './marks.ts';
import { replaceText } from './replace-text.ts';

interface CodeEditorProps {
  file: CodeFile;
  /** The result for exactly this text, once there is one. Until then the old marks move with the edits. */
  answer?: CompileResult;
  /** The editor takes the focus and selects this, whenever it is a new object. */
  target?: { mark: Mark };
  rules: Record<string, string>;
  describedBy: string;
  onChange(text: string): void;
}

/** One editor for all files. Each keeps its own selection and undo history. */
export function CodeEditor({ file, answer, target, rules, describedBy, onChange }: CodeEditorProps): ReactNode {
  const { labels } = useWords();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const states = useRef(new Map<string, EditorState>());
  const path = pathOf(file);

  const report = useLatest((text: string) => text !== file.text && onChange(text));
  const createState = useLatest(() => {
    const attributes = { 'aria-label': fill(labels.editor, { file: file.name }), 'aria-describedby': describedBy };
    const listener = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && report(state.doc.toString()),
    );
    return EditorState.create({ doc: file.text, extensions: [editable(file.name, attributes), listener] });
  });

  useLayoutEffect(() => {
    const kept = states.current;
    const shown = new EditorView({ parent: parent.current!, state: kept.get(path) ?? createState() });
    shown.dispatch({ scrollIntoView: kept.has(path) });
    view.current = shown;
    return () => {
      kept.set(path, shown.state);
      shown.destroy();
    };
  }, [path, createState]);

  // Reset changes the text through this effect, and so can be undone.
  useLayoutEffect(() => replaceText(view.current!, file.text), [path, file.text]);

  useLayoutEffect(() => {
    if (!answer) return;
    const { state } = view.current!;
    const marks = answer.diagnostics.filter((mark) => mark.file === path);
    const diagnostics = marks.map((mark) => toDiagnostic(mark, state.doc, rules[mark.id]));
    const unused = setUnusedLines.of({ lines: answer.unused?.[path] ?? [], title: labels.unused });
    view.current!.dispatch(setDiagnostics(state, diagnostics), { effects: unused });
  }, [path, answer, rules, labels]);

  useEffect(() => {
    if (!target) return;
    const { from, to } = rangeOf(target.mark, view.current!.state.doc);
    view.current!.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.current!.focus();
  }, [target]);

  return <div ref={parent} className="playground-code" dir="ltr" />;
}
