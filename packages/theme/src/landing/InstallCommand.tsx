import type { ReactNode } from 'react';
import CodeBlock from '../content/CodeBlock.tsx';

/** One shell command with a prompt and a copy button. */
export default function InstallCommand({ command }: { command: string }): ReactNode {
  return <CodeBlock className="md-install">{command}</CodeBlock>;
}
