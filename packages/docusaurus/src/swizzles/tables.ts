// A table is a module whose default export is an object of components, such as `MDXComponents`. Pages are compiled
// before any component runs, so its keys are read from its syntax.
import type { ESTree } from 'rolldown/utils';
import { exportsOf, ownFile, parse } from './modules.ts';

export interface Origin {
  specifier: string;
  /** The name of the export, which is `*` for the whole module. */
  name: string;
}

export interface Table {
  /** Each key has the import that is its value, if its value is an import. */
  entries: Map<string, Origin | undefined>;
  /** This is false if only running the module would tell some of its keys. */
  hasOnlyKnownKeys: boolean;
  /** The module holds nothing but its imports and the object, so a value can be imported without running it. */
  hasNoSideEffects: boolean;
}

type Node = ESTree.Expression | ESTree.ExportDefaultDeclarationKind;

export function readTable(file: string): Table {
  const { program, module } = parse(file);
  const origins = new Map<string, Origin>();
  for (const { moduleRequest, entries } of module.staticImports) {
    for (const { localName, importName } of entries) {
      const name = importName.name ?? (importName.kind === 'Default' ? 'default' : '*');
      origins.set(localName.value, { specifier: moduleRequest.value, name });
    }
  }
  const statements = program.body.map((node) => (node.type === 'ExportNamedDeclaration' && node.declaration) || node);
  const variables = statements.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []));
  const hasEffects =
    statements.some(({ type }) => type === 'ExpressionStatement') ||
    module.staticImports.some(({ entries }) => entries.length === 0);
  const table: Table = { entries: new Map(), hasOnlyKnownKeys: true, hasNoSideEffects: !hasEffects };

  function addImported({ specifier, name }: Origin): void {
    const source = ownFile(specifier, file);
    if (specifier.startsWith('@theme-original/')) return;
    if (source && name === '*') {
      for (const key of exportsOf(source)) add(key);
    } else if (source && name === 'default') {
      for (const key of readTable(source).entries.keys()) add(key);
    } else {
      table.hasOnlyKnownKeys = false;
    }
  }

  const add = (key: string, origin?: Origin) => table.entries.set(key, origin);

  function addProperty(property: ESTree.ObjectPropertyKind): void {
    if (property.type === 'SpreadElement') return addObject(property.argument);
    const { key, value, computed } = property;
    const origin = value.type === 'Identifier' ? origins.get(value.name) : undefined;
    if (key.type === 'Literal') add(String(key.value), origin);
    else if (key.type === 'Identifier' && !computed) add(key.name, origin);
    else table.hasOnlyKnownKeys = false;
  }

  function addObject(node?: Node | null): void {
    if (node?.type === 'ObjectExpression') {
      node.properties.forEach(addProperty);
    } else if (node && 'expression' in node && typeof node.expression === 'object') {
      // Parentheses, `as` and `satisfies` only wrap the object.
      addObject(node.expression);
    } else if (node?.type === 'Identifier') {
      addNamedObject(node.name);
    } else {
      table.hasOnlyKnownKeys = false;
    }
  }

  function addNamedObject(name: string): void {
    const origin = origins.get(name);
    if (origin) addImported(origin);
    else addObject(variables.find(({ id }) => id.type === 'Identifier' && id.name === name)?.init);
  }

  addObject(program.body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration);
  return table;
}
