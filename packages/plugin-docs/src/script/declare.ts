import { decodeText } from '@mapdocs/core';
import type { Declaration, Expression, Identifier, Literal, Pattern, Program } from 'estree';
import type { Compilation, Place } from '../compile/compilation.ts';
import { reportMissing } from '../compile/targets.ts';
import { MARKDOWN } from '../source/files.ts';
import { evaluate, fileBinding } from './evaluate.ts';
import { constant, type Binding, type Scope } from './scope.ts';

/** The name of a file's default export, a component that wraps its content. */
export const LAYOUT = 'MDXLayout';

const nameOf = (node: Identifier | Literal): string => (node.type === 'Identifier' ? node.name : String(node.value));

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap((property) =>
        namesIn(property.type === 'Property' ? property.value : property),
      );
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** The registered component that a specifier such as `@theme/Tabs` stands for. */
export function registeredName(page: Compilation, specifier: string): string | undefined {
  const name = /^@theme(?:-original)?\/(\w+)$/.exec(specifier)?.[1];
  return name && page.context.components.includes(name) ? name : undefined;
}

function importFrom(
  page: Compilation,
  scope: Scope,
  specifier: string,
  names: [local: string, imported: string][],
  place: Place,
) {
  const bind = (bindingOf: (imported: string) => Binding) =>
    names.map(([local, name]) => [local, bindingOf(name)] as const);
  const file = fileBinding(page, specifier, place);
  if (file)
    return bind((name) => (name === '*' && file.kind === 'constant' ? constant({ default: file.value }) : file));

  if (MARKDOWN.test(specifier)) {
    const found = page.find(specifier, place.file) ?? reportMissing(page, 'partial', specifier, place);
    return bind((name) => {
      if (name === 'default')
        return { kind: 'partial', file: found?.file ?? specifier, text: found ? decodeText(found.bytes) : '' };
      const lender = scope.lenders?.get(specifier);
      // A partial's headings join the page's table of contents by themselves.
      if (name === 'toc' || !found) return constant([]);
      const binding = lender?.bindings.get(name);
      if (binding) return binding.kind === 'declared' ? { kind: 'borrowed', scope: lender!, name } : binding;
      page.error(place, `"${specifier}" does not export "${name}".`, 'Import names that it exports, one by one.');
      return constant([]);
    });
  }

  // `useCurrentSidebarCategory` only ever feeds a `DocCardList`, which finds the same items without it.
  const isNeedless = names.length > 0 && names.every(([, name]) => name === 'useCurrentSidebarCategory');
  if (specifier !== 'react' && !isNeedless && !registeredName(page, specifier)) page.addImport(specifier, place);
  return bind((name) => ({ kind: 'import', specifier, name, place }));
}

function addDeclaration(page: Compilation, scope: Scope, declaration: Declaration, place: Place): void {
  if (declaration.type !== 'VariableDeclaration') {
    scope.bindings.set(declaration.id.name, { kind: 'declared' });
    scope.declarations.push(declaration);
    return;
  }
  for (const declarator of declaration.declarations) {
    const { id, init } = declarator;
    const known =
      declaration.kind === 'const' && id.type === 'Identifier' && init && evaluate(page, scope, init, place);
    for (const name of namesIn(id)) scope.bindings.set(name, known ? constant(known.value) : { kind: 'declared' });
    if (!known) scope.declarations.push({ ...declaration, declarations: [declarator] });
  }
}

/** The partials from which a block takes more than their content. */
export const lendersOf = ({ body }: Program): string[] =>
  body.flatMap((statement) => {
    if (statement.type !== 'ImportDeclaration') return [];
    const specifier = String(statement.source.value);
    const borrows = statement.specifiers.some(
      (one) => one.type === 'ImportSpecifier' && !/^(default|toc)$/.test(nameOf(one.imported)),
    );
    return borrows && MARKDOWN.test(specifier) ? [specifier] : [];
  });

/** Adds what a block of imports and exports declares to its scope. */
export function declare(page: Compilation, scope: Scope, program: Program): void {
  for (const statement of program.body) {
    const place = { file: scope.partial, line: statement.loc?.start.line };
    if (statement.type === 'ExportDefaultDeclaration') {
      const given = statement.declaration;
      const init = { ...given, type: given.type.replace('Declaration', 'Expression') } as Expression;
      const declarator = { type: 'VariableDeclarator', id: { type: 'Identifier', name: LAYOUT }, init } as const;
      addDeclaration(page, scope, { type: 'VariableDeclaration', kind: 'let', declarations: [declarator] }, place);
    } else if (statement.type === 'ExportNamedDeclaration' && statement.declaration) {
      addDeclaration(page, scope, statement.declaration, place);
    } else if (
      (statement.type === 'ImportDeclaration' || statement.type === 'ExportNamedDeclaration') &&
      statement.source
    ) {
      const names = statement.specifiers.map((one): [string, string] => {
        if (one.type === 'ExportSpecifier')
          return [nameOf(one.exported).replace(/^default$/, LAYOUT), nameOf(one.local)];
        if (one.type === 'ImportSpecifier') return [one.local.name, nameOf(one.imported)];
        return [one.local.name, one.type === 'ImportDefaultSpecifier' ? 'default' : '*'];
      });
      for (const [name, binding] of importFrom(page, scope, String(statement.source.value), names, place))
        scope.bindings.set(name, binding);
    }
  }
}
