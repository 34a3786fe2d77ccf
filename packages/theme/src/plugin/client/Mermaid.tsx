import type { ReactNode } from 'react';
import { Diagram, type DiagramProps } from '../../content/Diagram.tsx';

// @ts-expect-error -- the site installs it, and this module is bundled only where it has
const load: DiagramProps['load'] = () => import('mermaid');

export default function Mermaid({ source }: { source: string }): ReactNode {
  return <Diagram source={source} load={load} />;
}
