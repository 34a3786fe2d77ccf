import type { EditorView } from '@codemirror/view';

/** Changes only what differs, so that the scroll position and the selection stay. */
export function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let prefix = 0;
  while (old[prefix] === text[prefix]) prefix++;
  let suffix = 0;
  while (suffix < Math.min(old.length, text.length) - prefix && old.at(-suffix - 1) === text.at(-suffix - 1)) suffix++;
  view.dispatch({
    changes: { from: prefix, to: old.length - suffix, insert: text.slice(prefix, text.length - suffix) },
  });
}
