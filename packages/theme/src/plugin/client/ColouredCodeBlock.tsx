import { Children, useEffect, useState, type ReactNode } from 'react';
import CodeBlock, { type CodeBlockProps } from '../../content/CodeBlock.tsx';

type Describe = (code: string, language?: string, meta?: string) => Promise<CodeBlockProps>;

// @ts-expect-error -- the docs plugin provides it
const loadHighlighter = (): Promise<{ default: Describe }> => import('@mapdocs/describe-code');

/** `@theme/CodeBlock` for React components. Their code is known only when they render, so the browser colours it. */
export default function ColouredCodeBlock({
  metastring,
  ...props
}: CodeBlockProps & { metastring?: string }): ReactNode {
  const language = props.language ?? /\blanguage-(\S+)/.exec(props.className ?? '')?.[1];
  const texts = props.lines ? [] : Children.toArray(props.children).filter((child) => typeof child !== 'object');
  const code = texts.join('');
  const [coloured, setColoured] = useState<{ code: string; block: CodeBlockProps }>();

  useEffect(() => {
    if (!code || !(language || metastring)) return undefined;
    let isCurrent = true;
    loadHighlighter()
      .then(({ default: describe }) => describe(code, language, metastring))
      .then((block) => {
        if (isCurrent) setColoured({ code, block });
      })
      .catch((error: unknown) => console.warn('Could not colour a code block.', error));
    return () => {
      isCurrent = false;
    };
  }, [code, language, metastring]);

  return <CodeBlock {...(coloured?.code === code && coloured.block)} {...props} />;
}
