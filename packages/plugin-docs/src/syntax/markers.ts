import type { Parent, PhrasingContent, RootContent } from 'mdast';
import type { MdxJsxAttribute, MdxJsxFlowElement } from 'mdast-util-mdx';

/**
 * An opening or a closing tag, or a `:::` line, before it has found its partner. The parser leaves them unpaired, so
 * that one without a partner can be text and not an error.
 */
export interface Marker extends Parent {
  type: 'marker';
  /** The name of a tag, or of an opening `:::` line. */
  name: string;
  role: 'open' | 'close' | 'whole';
  /** The number of colons. Not set for a tag. */
  colons?: number;
  attributes: MdxJsxFlowElement['attributes'];
  /** The title of an opening `:::` line. */
  children: PhrasingContent[];
  isInline: boolean;
  /** Once it is paired: the node among whose children its element will stand. */
  owner?: Parent;
  /** It has no closing partner, and ends with whatever holds it. */
  isImplied?: boolean;
}

/** A `:::name` block, in the shape that plugins written for remark-directive expect. */
export interface ContainerDirective extends Parent {
  type: 'containerDirective';
  name: string;
  attributes: Record<string, string>;
  children: RootContent[];
}

declare module 'mdast' {
  interface RootContentMap {
    marker: Marker;
    containerDirective: ContainerDirective;
  }
  interface ParagraphData {
    /** The paragraph is the title of a `:::` block. */
    directiveLabel?: boolean;
  }
}

export const jsxAttribute = (name: string, value: string | null): MdxJsxAttribute => ({
  type: 'mdxJsxAttribute',
  name,
  value,
});
