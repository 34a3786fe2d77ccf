import { createElement, type ComponentProps, type ReactNode } from 'react';
import { fill } from '../labels/fill.ts';
import { useLabels } from '../provider/context.ts';

export interface HeadingProps {
  /** The level, from 2 to 6. */
  level: number;
  /** The anchor that the link leads to. */
  id: string;
  /** The content as plain text, which names the link. */
  text: string;
  /** Further attributes for the heading element. */
  attributes?: ComponentProps<'h2'>;
  /** The content, where it holds markup. Default: `text`. */
  children?: ReactNode;
}

/**
 * A section's heading, with a link to it that appears on hover and focus. The link stands beside the heading, so that a
 * screen reader does not read it as part of the heading.
 */
export default function Heading({ level, id, text, attributes, children = text }: HeadingProps): ReactNode {
  const labels = useLabels();
  return (
    <div className="md-heading" data-level={level}>
      {createElement(`h${level}`, { ...attributes, id }, children)}
      <a href={`#${id}`} aria-label={fill(labels.headingLink, { heading: text })} />
    </div>
  );
}
