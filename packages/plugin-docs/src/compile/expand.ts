import path from 'node:path';
import { decodeText } from '@mapdocs/core';
import type { Expression } from 'estree';
import type { Parent, Root, RootContent } from 'mdast';
import type { MdxFlowExpression, MdxjsEsm, MdxTextExpression } from 'mdast-util-mdx';
import { LIMITS } from '../limits.ts';
import { declare, LAYOUT, lendersOf } from '../script/declare.ts';
import { evaluate, expressionOf } from '../script/evaluate.ts';
import { isJsx, readProps, type JsxElement } from '../script/props.ts';
import { constant, type Scope } from '../script/scope.ts';
import { unwrapMdxFences } from '../source/fences.ts';
import { splitFrontMatter, type FrontMatter } from '../source/front-matter.ts';
import { fillVariables } from '../source/variables.ts';
import { parse } from '../syntax/parse.ts';
import { codeFromElement, includeFile } from './code-sources.ts';
import type { Compilation } from './compilation.ts';
import { replaceInCopy } from './copy.ts';
import { inlineReferences } from './references.ts';
import { collect, rewrite } from '../syntax/walk.ts';

/** So that a partial that is empty still counts, when others use it over and over. */
const COST_OF_A_PARTIAL = 200;

interface Use {
  element: JsxElement;
  /** The files that lead to this one. */
  chain: string[];
  /** Only its exports are wanted. */
  isLender?: boolean;
}

/** Takes the imports and exports out of a tree, into their scopes. */
export function takeDeclarations(page: Compilation, tree: Root): void {
  rewrite(tree, (node) => {
    if (node.type !== 'mdxjsEsm') return undefined;
    const { data } = node as MdxjsEsm;
    if (data?.estree) declare(page, page.scopeOf(node), data.estree);
    replaceInCopy(page, node, '');
    return [];
  });
}

function markAsPartial(tree: Root, { index, partial }: Scope): void {
  rewrite(tree, (node) => {
    node.data = { ...node.data, scope: index, ...(node.type === 'code' && { partial }) };
    if (node.type === 'footnoteReference' || node.type === 'footnoteDefinition')
      node.identifier = `${index}-${node.identifier}`;
  });
}

function passProps(page: Compilation, scope: Scope, element: JsxElement): void {
  const { known, computed } = readProps(page, element);
  if (!computed) return void scope.bindings.set('props', constant(known));
  const argument: Expression = { type: 'Literal', value: null, raw: JSON.stringify(known) };
  const expression: Expression = {
    ...computed,
    properties: [{ type: 'SpreadElement', argument }, ...computed.properties],
  };
  scope.propsValue = page.values.push({ scope: page.scopeOf(element), expression, place: page.placeOf(element) }) - 1;
}

function foldExpression(page: Compilation, node: MdxFlowExpression | MdxTextExpression): RootContent[] | undefined {
  const expression = expressionOf(node.data?.estree);
  const id = /^\s*\/\*\s*(#\S+)\s*\*\/\s*$/.exec(node.value)?.[1];
  if (id && node.type === 'mdxTextExpression') return undefined;
  const known = expression ? evaluate(page, page.scopeOf(node), expression, page.placeOf(node)) : { value: '' };
  if (!known || (typeof known.value === 'object' && known.value !== null)) return undefined;
  const value = typeof known.value === 'boolean' ? '' : String(known.value ?? '');
  replaceInCopy(page, node, value);
  return value ? [{ type: 'text', value, position: node.position, data: { scope: node.data?.scope } }] : [];
}

function isCodeBlock(scope: Scope, name: string): boolean {
  const binding = scope.bindings.get(name);
  return binding ? binding.kind === 'import' && binding.specifier === '@theme/CodeBlock' : name === 'CodeBlock';
}

function isEndless(page: Compilation, node: RootContent, file: string, chain: string[]): boolean {
  if (!chain.includes(file) && chain.length <= LIMITS.nesting) return false;
  const names = [...chain.slice(chain.indexOf(file)), file].map((one) => path.basename(one)).join(' → ');
  const fault = chain.includes(file)
    ? `imports itself: ${names}`
    : `nests deeper than the limit of ${LIMITS.nesting} levels`;
  page.error(page.placeOf(node), `This partial ${fault}.`, 'Remove one of the imports.');
  return true;
}

/** Reads the partials whose exports a file imports. */
async function readLenders(page: Compilation, scope: Scope, tree: Root, chain: string[]): Promise<void> {
  for (const node of collect(tree, (one): one is MdxjsEsm => one.type === 'mdxjsEsm')) {
    for (const specifier of node.data?.estree ? lendersOf(node.data.estree) : []) {
      const found = page.find(specifier, scope.partial);
      if (!found || scope.lenders?.has(specifier) || isEndless(page, node, found.file, chain)) continue;
      const element: JsxElement = { type: 'mdxJsxFlowElement', name: null, attributes: [], children: [] };
      const index = page.scopes.length;
      await expand(page, found.file, decodeText(found.bytes), { element, chain, isLender: true });
      (scope.lenders ??= new Map()).set(specifier, page.scopes[index]!);
    }
  }
}

async function inlinePartials(page: Compilation, scope: Scope, tree: Root, chain: string[]): Promise<void> {
  const isUse = (node: { type: string }): node is JsxElement =>
    isJsx(node) && page.scopeOf(node) === scope && scope.bindings.get(node.name ?? '')?.kind === 'partial';
  const contents = new Map<RootContent, RootContent[]>();
  for (const element of collect(tree, isUse)) {
    const binding = scope.bindings.get(element.name!);
    if (binding?.kind !== 'partial') continue;
    const { file, text } = binding;
    contents.set(element, []);
    if (isEndless(page, element, file, chain)) continue;
    const { children } = (await expand(page, file, text, { element, chain })).tree;
    const [only] = children;
    const isInline = element.type === 'mdxJsxTextElement' && children.length === 1 && only?.type === 'paragraph';
    contents.set(element, isInline ? only.children : children);
  }
  rewrite(tree, function replace(node): RootContent[] | undefined {
    const children = contents.get(node);
    if (!children) return undefined;
    // What the partial got as its children may use partials too.
    const holder: Root = { type: 'root', children };
    rewrite(holder, replace);
    return holder.children;
  });
}

/** Parses a file into a tree that needs no other: partials, included code and constant expressions are in place. */
export async function expand(
  page: Compilation,
  file: string,
  source: string,
  use?: Use,
): Promise<{ tree: Root; frontMatter: FrontMatter }> {
  const { variables, pluginData } = page.settings;
  const partial = use && file;
  const isAdmitted = page.admits(source.length + (use ? COST_OF_A_PARTIAL : 0), use ? page.placeOf(use.element) : {});
  const { frontMatter, body, problems } = splitFrontMatter(isAdmitted ? source : '', variables);
  const text = unwrapMdxFences(fillVariables(body, variables));
  const bindings = new Map(
    Object.entries({ frontMatter: constant(frontMatter), ...(!use && { props: constant({}) }) }),
  );
  const scope: Scope = { index: page.scopes.length, partial, text, bindings, declarations: [], edits: [] };
  page.scopes.push(scope);
  if (use) {
    // The faults of a page's own front matter are reported with its route.
    page.problems.push(...problems.map((problem) => ({ ...problem, file })));
    passProps(page, scope, use.element);
    replaceInCopy(page, use.element, scope);
  }

  const format = frontMatter.mdx?.format;
  const tree: Root = (await parse(text, {
    isStrict: format === 'mdx' || (format !== 'md' && /\.mdx$/i.test(file)),
    components: page.context.components,
    pluginData,
    report: (problem) => page.problems.push({ ...problem, file: partial }),
  })) ?? { type: 'root', children: [] };

  inlineReferences(tree);
  if (use) markAsPartial(tree, scope);
  const chain = [...(use?.chain ?? []), file];
  if (/\.mdx?['"]/i.test(text)) await readLenders(page, scope, tree, chain);
  takeDeclarations(page, tree);
  if (use?.isLender) return { tree, frontMatter };
  const given = use?.element.children;
  rewrite(tree, function visit(node): RootContent[] | undefined {
    if (node.type === 'code') includeFile(page, node);
    if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') {
      if (!given || node.value.trim() !== 'props.children') return foldExpression(page, node);
      const [start, end] = [given[0]?.position?.start.offset, given.at(-1)?.position?.end.offset];
      replaceInCopy(page, node, end === undefined ? '' : page.scopeOf(use.element).text.slice(start, end));
      return given.splice(0);
    }
    if (!isJsx(node) || !isCodeBlock(scope, node.name ?? '')) return undefined;
    rewrite<Parent>(node, visit);
    return [codeFromElement(page, node) ?? node];
  });
  if (use && given?.length) {
    page.warn(page.placeOf(use.element), 'The partial does not show its children.', 'Write {props.children} in it.');
  }
  if ([...bindings.values()].some(({ kind }) => kind === 'partial')) await inlinePartials(page, scope, tree, chain);
  if (bindings.has(LAYOUT)) {
    const children = tree.children as JsxElement['children'];
    tree.children = [
      { type: 'mdxJsxFlowElement', name: LAYOUT, attributes: [], children, data: { scope: scope.index } } as JsxElement,
    ];
  }
  return { tree, frontMatter };
}
