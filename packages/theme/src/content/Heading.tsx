import { createElement, type ComponentProps, type ReactNode } from 'react';
import { fill } from '../labels/fill.ts';
import { useLabels } from '../provider/context.ts';

export interface HeadingProps {
  /** 2 to 6. */
  level: number;
  id: string;
  /** The content as plain text, which names the link. */
  text: string;
  /** On the heading element. */
  attributes?: ComponentProps<'h2'>;
  children?: ReactNode;
}

/** The link stands beside the heading, so that it is no part of the heading's name for a screen reader. */
export default function Heading({ level, id, text, attributes, children = text }: HeadingProps): ReactNode {
  const labels = useLabels();
  return (
    <div className="md-heading" data-level={level}>
      {createElement(`h${level}`, { ...attributes, id }, children)}
      <a href={`#${id}`} aria-label={fill(labels.headingLink, { heading: text })} />
    </div>
  );
}
