import { EditorView } from '@codemirror/view';
import { useEffect, useRef, type ReactNode } from 'react';
import { readOnly } from './extensions.ts';
import { replaceText } from './replace-text.ts';

/** Shows code that cannot be edited. */
export function CodeView({ name, text, label }: { name: string; text: string; label: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  useEffect(() => {
    view.current = new EditorView({ parent: parent.current!, extensions: readOnly(name, { 'aria-label': label }) });
    return () => view.current!.destroy();
  }, [name, label]);
  useEffect(() => replaceText(view.current!, text), [name, label, text]);
  return <div ref={parent} className="playground-code" dir="ltr" />;
}
