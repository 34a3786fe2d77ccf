import { createElement, Fragment, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createElements, holdsBlocks } from '../../../client/Body.tsx';
import type { PageCode } from '../../../client/load-code.ts';
import { mapProse } from '../../../shared/page-data.ts';
import type { BodyNode } from '../../../shared/types/page.ts';

// These are noncharacters, which `decodeText` removes from sources.
const PLACEHOLDER = /\uFDD2(\d+)\uFDD2/g;
const SEPARATOR = '\uFDD3';

/** Adds an item to a list, and returns a text that holds its place until `fillPlaceholders`. */
function setAside<Item>(list: Item[], item: Item): string {
  list.push(item);
  return `\uFDD2${list.length - 1}\uFDD2`;
}

const fillPlaceholders = (text: string, values: string[]): string =>
  text.replace(PLACEHOLDER, (_, index: string) => values[Number(index)]!);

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

/** Whether a node and everything in it look the same for good, so that none of it needs hydrating. */
function isStatic(node: BodyNode, staticNames: readonly string[]): boolean {
  if (typeof node === 'string' || 'text' in node) return true;
  if ('value' in node || node.computed !== undefined) return false;
  const isStaticItself = 'tag' in node ? !HOISTED.has(node.tag) : staticNames.includes(node.component as string);
  return isStaticItself && (node.children ?? []).every((child) => isStatic(child, staticNames));
}

/** Replaces the static nodes with placeholders, which become a part of the prose around them. */
function extractStatic(
  body: BodyNode[],
  staticNames: readonly string[],
): { outline: BodyNode[]; extracted: BodyNode[] } {
  const extracted: BodyNode[] = [];

  /** Prose gets a wrapper, so elements stay nodes where the parent allows none. */
  function visit(node: BodyNode, allowsWrapper: boolean): BodyNode {
    if (typeof node === 'string' || 'text' in node || 'value' in node) return node;
    const mayBeProse = 'tag' in node ? allowsWrapper && !CAPTIONS.has(node.tag) : true;
    if (mayBeProse && isStatic(node, staticNames)) return setAside(extracted, node);
    const readsChildren = 'component' in node && node.readsChildren;
    if (!node.children || readsChildren) return node;
    return { ...node, children: visitAll(node.children, 'tag' in node && holdsBlocks(node.tag)) };
  }

  function visitAll(nodes: BodyNode[], allowsWrapper: boolean): BodyNode[] {
    const result: BodyNode[] = [];
    for (const original of nodes) {
      const node = visit(original, allowsWrapper);
      const last = result.at(-1);
      if (typeof node === 'string' && typeof last === 'string') result[result.length - 1] = last + node;
      else if (node) result.push(node);
    }
    return result;
  }

  return { outline: visitAll(body, true), extracted };
}

/** Renders every static component that holds nothing live into the prose around it, in one pass of React. */
export function foldStatic(
  body: BodyNode[],
  code: PageCode,
  staticNames: readonly string[],
  withProviders: (children: ReactNode) => ReactNode,
): BodyNode[] {
  const { outline, extracted } = extractStatic(body, staticNames);
  if (extracted.length === 0) return outline;

  // The prose within the nodes is HTML already, which React would escape.
  const innerProse: string[] = [];
  const elements = createElements(extracted, code, [], (html) => setAside(innerProse, html));
  const all = createElement(Fragment, null, ...elements.flatMap((element) => [SEPARATOR, element]), SEPARATOR);
  const markup = renderToStaticMarkup(withProviders(all), { identifierPrefix: 's' });
  const [preamble = '', ...rendered] = fillPlaceholders(markup, innerProse).split(SEPARATOR);

  const folded = mapProse(outline, (html) => fillPlaceholders(html, rendered));
  const styles = hoistedStyles(preamble);
  return styles ? [styles, ...folded] : folded;
}
