import { useEffect } from 'react';
import type { Labels } from '../labels/en.ts';
import { useLabels } from '../provider/context.ts';
import { copy } from '../shared/copy.ts';

let labels: Labels;

const blockOf = ({ target }: Event) => (target as Element).closest?.<HTMLElement>('.md-code');

export function setWrapped(block: Element, isWrapped: boolean): void {
  block.toggleAttribute('data-wrapped', isWrapped);
  block.querySelector('.md-wrap')?.setAttribute('aria-pressed', String(isWrapped));
}

function onClick(event: Event): void {
  const block = blockOf(event);
  const button = block && (event.target as Element).closest('button');
  if (button?.matches('.md-wrap')) {
    setWrapped(block!, !block!.hasAttribute('data-wrapped'));
  } else if (button?.matches('.md-copy')) {
    // A copied diff is the code after the change.
    const lines = [...block!.querySelectorAll('.md-line:not([data-diff="-"])')];
    void copy(button, lines.map((line) => line.textContent.replace(/\n$/, '')).join('\n'), labels);
  }
}

/** The wrap button is offered only where a line is too long. */
function checkOverflow(event: Event): void {
  const block = blockOf(event);
  const pre = block?.querySelector('pre');
  if (pre) block!.toggleAttribute('data-overflows', pre.scrollWidth > pre.clientWidth);
}

/** Code blocks are mostly plain HTML that is never hydrated, so one set of listeners serves all their buttons. */
export function useCodeActions(): void {
  const current = useLabels();
  useEffect(() => {
    labels = current;
    document.addEventListener('click', onClick);
    document.addEventListener('pointerover', checkOverflow);
    document.addEventListener('focusin', checkOverflow);
  }, [current]);
}
