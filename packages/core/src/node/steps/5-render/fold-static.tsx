import { createElement, Fragment, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createElements, holdsBlocks } from '../../../client/Body.tsx';
import type { PageCode } from '../../../client/load-code.ts';
import type { BodyNode } from '../../../shared/types/page.ts';

// Noncharacters, which `decodeText` removes from sources.
const PLACEHOLDER = /\uFDD2(\d+)\uFDD2/g;
const SEPARATOR = '\uFDD3';
const placeholder = (index: number): string => `\uFDD2${index}\uFDD2`;

/** React moves these to the head, and takes them out again when the page changes. */
const HOISTED = new Set(['title', 'meta', 'link']);
/** These have their meaning only as a direct child, so they get no wrapper. */
const CAPTIONS = new Set(['summary', 'legend', 'figcaption']);

/**
 * React writes each `<style precedence>` once, ahead of the markup. The attributes go, or React would adopt the tag in
 * the browser and count on it after the prose around it has been removed.
 */
function hoistedStyles(markup: string): string {
  const styles = [...markup.matchAll(/<style data-precedence[^>]*>(.*?)<\/style>/gs)];
  return styles.map(([, css]) => `<style>${css}</style>`).join('');
}

/** Renders every static component that holds nothing live into the prose around it, in one pass of React. */
export function foldStatic(
  body: BodyNode[],
  code: PageCode,
  staticNames: readonly string[],
  withProviders: (children: ReactNode) => ReactNode,
): BodyNode[] {
  function isInert(node: BodyNode): boolean {
    if (typeof node === 'string' || 'text' in node) return true;
    if ('value' in node || node.computed !== undefined) return false;
    const inert = 'tag' in node ? !HOISTED.has(node.tag) : staticNames.includes(node.component as string);
    return inert && (node.children ?? []).every(isInert);
  }

  const folded: BodyNode[] = [];

  /** Elements stay nodes where a wrapper is not allowed. Nothing is folded where a component reads its children. */
  function fold(nodes: BodyNode[], foldsElements: boolean): BodyNode[] {
    const result: BodyNode[] = [];
    for (let node of nodes) {
      if (typeof node !== 'string') {
        const mayFold = 'tag' in node ? foldsElements && !CAPTIONS.has(node.tag) : 'component' in node;
        if (mayFold && isInert(node)) node = placeholder(folded.push(node) - 1);
        else if ('children' in node && node.children && !('readsChildren' in node && node.readsChildren)) {
          node = { ...node, children: fold(node.children, 'tag' in node && holdsBlocks(node.tag)) };
        }
      }
      if (typeof node === 'string' && typeof result.at(-1) === 'string') node = (result.pop() as string) + node;
      if (node) result.push(node);
    }
    return result;
  }

  const outline = fold(body, true);
  if (folded.length === 0) return outline;

  const inner: string[] = [];
  const elements = createElements(folded, code, [], (html) => placeholder(inner.push(html) - 1));
  const all = createElement(Fragment, null, ...elements.flatMap((element) => [SEPARATOR, element]), SEPARATOR);
  const parts = renderToStaticMarkup(withProviders(all), { identifierPrefix: 's' })
    .replace(PLACEHOLDER, (_, index: string) => inner[Number(index)]!)
    .split(SEPARATOR);

  const fill = (node: BodyNode): BodyNode => {
    if (typeof node === 'string') return node.replace(PLACEHOLDER, (_, index: string) => parts[Number(index) + 1]!);
    return 'children' in node ? { ...node, children: node.children?.map(fill) } : node;
  };
  const styles = hoistedStyles(parts[0]!);
  return styles ? [styles, ...outline.map(fill)] : outline.map(fill);
}
