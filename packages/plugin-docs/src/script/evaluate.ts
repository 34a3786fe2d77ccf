import { decodeText } from '@mapdocs/core';
import type { CallExpression, Expression, Node, Program } from 'estree';
import type { Compilation, Place } from '../compile/compilation.ts';
import { findAsset, linkTo, mediaAt, reportMissing } from '../compile/targets.ts';
import { constant, type Binding, type Scope } from './scope.ts';

export type Known = { value: unknown } | undefined;

const RAW = /^!*raw-loader[^!]*!(.+)$|^(.+)\?raw$/;
const MEDIUM = /\.(a?png|jpe?g|gif|svg|webp|avif|ico|bmp|mp[34]|webm|mov|ogg|wav|m4a)$/i;
const DOWNLOAD = /\.(pdf|docx?|xlsx?|pptx?|zip|t?gz|rar|nupkg|csv|txt)$/i;

/** Raw text and assets need no bundler. Undefined for any other specifier. */
export function fileBinding(page: Compilation, specifier: string, place: Place): Binding | undefined {
  const [, loaded, queried] = RAW.exec(specifier) ?? [];
  const raw = loaded ?? queried;
  if (raw) {
    const bytes = page.find(raw, place.file)?.bytes;
    const text = bytes ? decodeText(bytes) : (reportMissing(page, 'file', raw, place) ?? '');
    return constant(page.admits(text.length, place) ? text : '');
  }
  const target = specifier.replace(/^!.*!|\?url$/g, '');
  const isAsset = target !== specifier || MEDIUM.test(target) || DOWNLOAD.test(target);
  if (!isAsset || !/^(\.|\/|@site\/)/.test(target)) return undefined;
  const url = findAsset(page, target, place) ?? reportMissing(page, 'file', target, place);
  return { kind: 'constant', value: url ?? '', isAsset: true };
}

/** Undefined for a comment. */
export function expressionOf(program?: Program | null): Expression | undefined {
  const [statement] = program?.body ?? [];
  return statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
}

export function requiredSpecifier(node: Node): string | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier' || node.callee.name !== 'require')
    return undefined;
  const [argument] = node.arguments;
  return argument?.type === 'Literal' ? String(argument.value) : undefined;
}

const UNKNOWN = Symbol('unknown');

/**
 * The value of an expression, where it can be known without running code. Such values need no module, and their text
 * is searchable.
 */
export function evaluate(page: Compilation, scope: Scope, expression: Node, place: Place): Known {
  function call(node: CallExpression): unknown {
    const specifier = requiredSpecifier(node);
    const required = specifier === undefined ? undefined : fileBinding(page, specifier, place);
    if (required?.kind === 'constant') return { default: required.value };

    const callee = node.callee.type === 'Identifier' ? scope.bindings.get(node.callee.name) : undefined;
    const isBaseUrl = callee?.kind === 'import' && callee.specifier === '@docusaurus/useBaseUrl';
    const url = isBaseUrl && node.arguments.length === 1 ? valueOf(node.arguments[0]) : undefined;
    if (typeof url !== 'string' || !url) throw UNKNOWN;
    const rooted = url.replace(/^(?![/#\uFDD0]|\w+:)/, '/');
    return rooted.startsWith('/') ? (MEDIUM.test(url) ? mediaAt : linkTo)(page, rooted, place, true) : url;
  }

  function member(owner: unknown, key: unknown): unknown {
    if (typeof owner !== 'object' || !owner) throw UNKNOWN;
    if (String(key) in owner && !Object.hasOwn(owner, String(key))) throw UNKNOWN;
    return (owner as Record<string, unknown>)[String(key)];
  }

  function valueOf(node?: Node | null): unknown {
    switch (node?.type) {
      case 'Literal':
        if ('regex' in node || 'bigint' in node) break;
        return node.value;
      case 'Identifier': {
        const binding = scope.bindings.get(node.name);
        if (binding?.kind === 'constant') return binding.value;
        break;
      }
      case 'TemplateLiteral':
        return node.quasis
          .map(({ value, tail }, index) => `${value.cooked}${tail ? '' : valueOf(node.expressions[index])}`)
          .join('');
      case 'ArrayExpression':
        return node.elements.map(valueOf);
      case 'ObjectExpression':
        return Object.fromEntries(
          node.properties.map((property) => {
            if (property.type !== 'Property') throw UNKNOWN;
            const { key, computed, value } = property;
            return [key.type === 'Identifier' && !computed ? key.name : valueOf(key), valueOf(value)];
          }),
        );
      case 'MemberExpression':
        return member(
          valueOf(node.object),
          node.computed ? valueOf(node.property) : (node.property as { name: string }).name,
        );
      case 'BinaryExpression':
        if (node.operator !== '+') break;
        return (valueOf(node.left) as string) + (valueOf(node.right) as string);
      case 'UnaryExpression':
        if (node.operator !== '-') break;
        return -(valueOf(node.argument) as number);
      case 'CallExpression':
        return call(node);
    }
    throw UNKNOWN;
  }

  try {
    return { value: valueOf(expression) };
  } catch (error) {
    if (error === UNKNOWN) return undefined;
    throw error;
  }
}
