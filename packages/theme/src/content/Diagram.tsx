import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useColorMode } from '../frame/color-mode.ts';
import { useLabels } from '../provider/context.ts';
import { reloadIfOnline } from '../shared/reload.ts';
import { LoadingState } from '../status/LoadingState.tsx';

/** The part of Mermaid's interface that is used. */
export interface MermaidApi {
  initialize(config: object): void;
  render(id: string, source: string): Promise<{ svg: string }>;
}

export interface DiagramProps {
  /** The diagram in Mermaid's syntax. */
  source: string;
  /** Loads Mermaid, as `() => import('mermaid')` does. It must be the same function on every render. */
  load(): Promise<{ default: MermaidApi }>;
}

let drawingCount = 0;

/** A Mermaid diagram in the current colour mode. Its source shows until it is drawn, and if that fails. */
export function Diagram({ source, load }: DiagramProps): ReactNode {
  const labels = useLabels();
  const figure = useRef<HTMLElement>(null);
  const { colorMode } = useColorMode();
  const [{ svg, mode, error }, setResult] = useState<{ svg?: string; mode?: string; error?: Error }>({});

  useEffect(() => {
    let isCurrent = true;
    async function draw(): Promise<void> {
      const { default: mermaid } = await load();
      if (!isCurrent) return;
      const theme = colorMode === 'dark' ? 'dark' : 'neutral';
      const { fontFamily } = getComputedStyle(figure.current!);
      mermaid.initialize({
        startOnLoad: false,
        securityLevel: 'strict',
        suppressErrorRendering: true,
        theme,
        fontFamily,
      });
      // Mermaid removes any element that has the id, so each drawing gets its own.
      const id = `md-diagram-${drawingCount}`;
      drawingCount++;
      const drawn = await mermaid.render(id, source);
      if (isCurrent) setResult({ svg: drawn.svg, mode: colorMode });
    }
    draw().catch((reason: Error) => {
      if (isCurrent) setResult({ error: reason });
    });
    return () => {
      isCurrent = false;
    };
  }, [source, load, colorMode]);

  return (
    <figure ref={figure} className="md-diagram" aria-label={labels.diagram}>
      {svg ? <div data-mode={mode} dangerouslySetInnerHTML={{ __html: svg }} /> : <pre tabIndex={0}>{source}</pre>}
      {!svg && <LoadingState error={error} onRetry={reloadIfOnline} />}
    </figure>
  );
}
