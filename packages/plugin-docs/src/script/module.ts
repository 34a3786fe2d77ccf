import { generate } from 'astring';
import type { Expression, Identifier, Node, Program, Statement } from 'estree';
import { buildJsx } from 'estree-util-build-jsx';
import { walk } from 'estree-walker';
import type { Compilation, Place } from '../compile/compilation.ts';
import { HOW_TO_ESCAPE } from '../syntax/problems.ts';
import { fileBinding, requiredSpecifier } from './evaluate.ts';
import type { Binding, Scope } from './scope.ts';

const BROWSER_GLOBALS = new Set(['window', 'document', 'navigator', 'localStorage']);

const code = (source: string): Identifier => ({ type: 'Identifier', name: source });

function isReference(parent: Node | null, key: unknown): boolean {
  if (key === 'key' || key === 'property') return Boolean((parent as { computed?: boolean }).computed);
  return key !== 'label' && key !== 'meta';
}

/** Plain JavaScript for a statement. Each name that it mentions goes to `mention`. */
function translate(
  page: Compilation,
  statement: Statement,
  place: Place,
  mention: (node: Identifier, isInFunction: boolean) => void,
): string {
  const program: Program = { type: 'Program', sourceType: 'module', body: [structuredClone(statement)] };
  buildJsx(program, { runtime: 'classic', pragma: '_React.createElement', pragmaFrag: '_React.Fragment' });
  let depth = 0;
  walk(program, {
    enter(node, parent, key) {
      const specifier = requiredSpecifier(node);
      if (specifier !== undefined) {
        const file = fileBinding(page, specifier, place);
        const module = `_imports[${file ? '' : page.addImport(specifier, place)}]`;
        const imported = specifier.endsWith('.json') ? `${module}.default` : module;
        this.replace(code(file?.kind === 'constant' ? `(${JSON.stringify({ default: file.value })})` : imported));
        this.skip();
      } else if (/Function|Class/.test(node.type)) depth++;
      else if (node.type === 'Identifier' && isReference(parent, key)) mention(node, depth > 0);
    },
    leave(node) {
      if (/Function|Class/.test(node.type)) depth--;
    },
  });
  return generate(program).trim();
}

function initializer(page: Compilation, binding: Binding): string | undefined {
  if (binding.kind === 'constant') return JSON.stringify(binding.value) ?? 'undefined';
  if (binding.kind === 'borrowed') return `_scope${binding.scope.index}.${binding.name}`;
  if (binding.kind !== 'import') return undefined;
  const { specifier, name, place } = binding;
  const module = specifier === 'react' ? '_React' : `_imports[${page.addImport(specifier, place)}]`;
  return name === '*' || (specifier === 'react' && name === 'default') ? module : `${module}[${JSON.stringify(name)}]`;
}

/** An expression that sets up a scope, and gives a function from its props to the value, for each of its values. */
function scopeSource(page: Compilation, scope: Scope, isLender: boolean): string {
  const definitions = new Map<string, string>();

  const mentionAt = (outer: Place, isWholeExpression?: boolean) => (node: Identifier, isInFunction: boolean) => {
    const { name, loc } = node;
    const place = loc ? { ...outer, line: loc.start.line, column: loc.start.column + 1 } : outer;
    let binding = scope.bindings.get(name);
    if (name === 'React') binding ??= { kind: 'import', specifier: 'react', name: '*', place };
    if (page.context.components.includes(name))
      binding ??= { kind: 'import', specifier: `@theme/${name}`, name: 'default', place };
    const value = binding && initializer(page, binding);
    if (value) definitions.set(name, value);
    else if (binding?.kind === 'partial') {
      page.error(
        place,
        `The partial ${name} is used within JavaScript.`,
        `Write <${name} /> as a part of the Markdown.`,
      );
    } else if (!binding && !isInFunction && name !== '_React' && name !== 'props') {
      // `{process}` or `{crypto}` by itself is a placeholder, whatever Node has under that name.
      const isGlobal =
        name === 'undefined' || (!isWholeExpression && (name in globalThis || BROWSER_GLOBALS.has(name)));
      if (!isGlobal)
        page.error(
          place,
          `"${name}" is not defined, and braces hold JavaScript here.`,
          `Import or export it. ${HOW_TO_ESCAPE}`,
        );
    }
  };

  const declarations = scope.declarations.map((declaration) => {
    const place = { file: scope.partial, line: declaration.loc?.start.line };
    return translate(page, declaration, place, mentionAt(place));
  });
  const props = scope.propsValue === undefined ? '' : 'props';
  const functions = page.values.flatMap(({ scope: owner, expression, place }, index) => {
    if (owner !== scope) return [];
    const statement: Statement = { type: 'ReturnStatement', argument: expression as Expression };
    return [
      `${index}(${props}) { ${translate(page, statement, place, mentionAt(place, expression.type === 'Identifier'))} }`,
    ];
  });
  const lent = isLender ? [...scope.bindings].filter(([, { kind }]) => kind === 'declared') : [];
  functions.push(...lent.map(([name]) => name));
  const constants = [...definitions].map(([name, value]) => `const ${name} = ${value};`);
  return ['(() => {', ...constants, ...declarations, `return { ${functions.join(',\n')} };`, '})()'].join('\n');
}

/** The source of the page's `PageModule`. */
export function moduleSource(page: Compilation): string {
  // A lender was read after its borrower, and must be set up before it.
  const lenders = page.scopes
    .flatMap((scope) => [...(scope.lenders?.values() ?? [])])
    .sort((a, b) => b.index - a.index);
  const scopes = new Set([...lenders, ...page.values.map(({ scope }) => scope)]);
  const steps = page.values.map(({ scope }, index) => {
    const props = scope.propsValue === undefined ? '' : `_values[${scope.propsValue}]`;
    return `_values.push(_scope${scope.index}[${index}](${props}));`;
  });
  return [
    'export default ({ imports: _imports, React: _React }) => {',
    ...[...scopes].map((scope) => `const _scope${scope.index} = ${scopeSource(page, scope, lenders.includes(scope))};`),
    'return () => {',
    'const _values = [];',
    ...steps,
    'return _values;',
    '};',
    '};',
  ].join('\n');
}
