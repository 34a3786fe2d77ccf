import type { MouseEvent, ReactNode } from 'react';
import { useLabels } from '../provider/context.ts';
import { moveFocus, startOfText } from './usePageChange.ts';

function skip(event: MouseEvent): void {
  const content = document.getElementById('md-content');
  if (!content) return;
  event.preventDefault();
  content.scrollIntoView();
  moveFocus(startOfText(content));
}

export function SkipLink(): ReactNode {
  return (
    <a className="md-skip md-button" data-md-frame="" href="#md-content" onClick={skip}>
      {useLabels().skipToContent}
    </a>
  );
}
