import type { ReactNode } from 'react';
import CodeBlock from '../content/CodeBlock.tsx';
import { escape } from '../shared/escape.ts';

interface InstallCommandProps {
  /** The command, without a prompt. */
  command: string;
}

/** One shell command with a prompt and a copy button. */
export default function InstallCommand({ command }: InstallCommandProps): ReactNode {
  // Each word is a span, because a narrow window would otherwise break `--option` after its hyphens.
  return <CodeBlock className="md-install" lines={[escape(command).replace(/\S+/g, '<span>$&</span>')]} />;
}
