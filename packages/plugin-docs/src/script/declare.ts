import type {
  Declaration,
  ExportSpecifier,
  Expression,
  Identifier,
  ImportDeclaration,
  Literal,
  Pattern,
  Program,
} from 'estree';
import { constantOf, isObject } from './constants.ts';
import type { Place } from '../problem.ts';
import type { Binding, Resolver, Scope } from './scope.ts';

/** The name of a file's default export, a component that wraps its content. */
export const LAYOUT = 'MDXLayout';

/** Gives what each of the names that are imported from a specifier stands for. */
export type Importer = (specifier: string, names: string[], place: Place) => Promise<Binding[]>;

const nameOf = (node: Identifier | Literal): string => (node.type === 'Identifier' ? node.name : String(node.value));

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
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

type Specifier = ImportDeclaration['specifiers'][number] | ExportSpecifier;

/** Gives the name that a specifier declares in this file, and the one under which its value is found. */
function namesOf(specifier: Specifier): { local: string; original: string } {
  switch (specifier.type) {
    case 'ImportSpecifier':
      return { local: specifier.local.name, original: nameOf(specifier.imported) };
    case 'ImportDefaultSpecifier':
      return { local: specifier.local.name, original: 'default' };
    case 'ImportNamespaceSpecifier':
      return { local: specifier.local.name, original: '*' };
    default: {
      const exported = nameOf(specifier.exported);
      return { local: exported === 'default' ? LAYOUT : exported, original: nameOf(specifier.local) };
    }
  }
}

const variable = (name: string, init: Expression): Declaration => ({
  type: 'VariableDeclaration',
  kind: 'const',
  declarations: [{ type: 'VariableDeclarator', id: { type: 'Identifier', name }, init }],
});

function addDeclaration(scope: Scope, declaration: Declaration, place: Place, resolver: Resolver): void {
  if (declaration.type !== 'VariableDeclaration') {
    scope.bindings.set(declaration.id.name, { kind: 'declared', scope, name: declaration.id.name });
    scope.declarations.push(declaration);
    return;
  }
  for (const declarator of declaration.declarations) {
    const { id, init } = declarator;
    const isPlain = declaration.kind === 'const' && id.type === 'Identifier';
    const known = isPlain && init ? constantOf(init, scope, place, resolver) : undefined;
    // Code can change an object or a list, even one that is declared as `const`.
    const fixed = isObject(known?.value) ? undefined : known;
    for (const name of namesIn(id)) scope.bindings.set(name, fixed ?? { kind: 'declared', scope, name });
    if (!fixed) scope.declarations.push({ ...declaration, declarations: [declarator] });
  }
}

/** Adds what a block of imports and exports declares to its scope. */
export async function declare(scope: Scope, program: Program, resolver: Resolver, importer: Importer): Promise<void> {
  for (const statement of program.body) {
    const place = { file: scope.partial, line: statement.loc?.start.line };
    if (statement.type === 'ExportDefaultDeclaration') {
      const given = statement.declaration;
      const init = { ...given, type: given.type.replace('Declaration', 'Expression') } as Expression;
      addDeclaration(scope, variable(LAYOUT, init), place, resolver);
    }
    if (statement.type !== 'ImportDeclaration' && statement.type !== 'ExportNamedDeclaration') continue;
    if ('declaration' in statement && statement.declaration) {
      addDeclaration(scope, statement.declaration, place, resolver);
    }

    const names = statement.specifiers.map(namesOf);
    const wanted = names.map(({ original }) => original);
    const bindings = statement.source
      ? await importer(String(statement.source.value), wanted, place)
      : wanted.map((name) => scope.bindings.get(name));
    for (const [index, { local }] of names.entries()) {
      const binding = bindings[index];
      if (binding) scope.bindings.set(local, binding);
    }
  }
}
