import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const MODULES = fileURLToPath(new URL('../node_modules', import.meta.url));
const MAX_DEPTH = 8;

export const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.ReactJSX,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
  types: ['node'],
};

/** The declaration file that a package's exports map gives for an entry such as `@mapdocs/core/client`. */
function declarationFile(entry: string): string {
  const [scope, name, ...rest] = entry.split('/');
  const folder = fs.realpathSync(path.join(MODULES, scope, name));
  const { exports } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, exports[['.', ...rest].join('/')].types);
}

const isOurs = ({ declarations = [] }: ts.Symbol) =>
  declarations.every((declaration) => !declaration.getSourceFile().fileName.includes('/node_modules/'));

/**
 * Lists what a program can name through each entry, as paths: `Route.source.file` is a member, `f(0).a` a member of a
 * first parameter, `f().a` one of a result, `list[].a` one of an item, and `Severity="warn"` a value of a union.
 *
 * With `wanted`, it follows those paths alone. Without, it follows all, but not into a type that is exported itself.
 */
export function typePaths(entries: string[], wanted?: Record<string, string[]>): Record<string, string[]> {
  const program = ts.createProgram(entries.map(declarationFile), COMPILER_OPTIONS);
  const checker = program.getTypeChecker();

  function exportsOf(entry: string): [string, ts.Type][] {
    const module = checker.getSymbolAtLocation(program.getSourceFile(declarationFile(entry))!)!;
    return checker.getExportsOfModule(module).map((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const isValue = symbol.flags & ts.SymbolFlags.Value;
      return [exported.name, isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol)];
    });
  }

  /** The steps that lead from a type to the types within it. */
  function steps(type: ts.Type): [string, ts.Type][] {
    if (type.isUnion()) return type.types.map((part) => ['', part]);
    if (type.isStringLiteral()) return [[`=${JSON.stringify(type.value)}`, checker.getStringType()]];
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
    const awaited = checker.getAwaitedType(type);
    if (awaited && awaited !== type) return [['', awaited]];
    const items = checker.getIndexInfosOfType(type).map((index): [string, ts.Type] => ['[]', index.type]);
    const members = type.getProperties().filter(isOurs);
    const calls = type
      .getCallSignatures()
      .flatMap((signature): [string, ts.Type][] => [
        ...signature.parameters.map((symbol, index): [string, ts.Type] => [
          `(${index})`,
          checker.getTypeOfSymbol(symbol),
        ]),
        ['()', signature.getReturnType()],
      ]);
    if (checker.isArrayLikeType(type)) return items;
    return [
      ...items,
      ...calls,
      ...members.map((member): [string, ts.Type] => [`.${member.name}`, checker.getTypeOfSymbol(member)]),
    ];
  }

  const exportedTypes = new Set(entries.flatMap(exportsOf).map(([, type]) => type));

  function pathsOf(entry: string): string[] {
    const found = new Set<string>();
    const wantedPaths = wanted && new Set(wanted[entry]);
    function visit(typePath: string, type: ts.Type, outer: ts.Type[], depth: number): void {
      if (wantedPaths && !wantedPaths.has(typePath)) return;
      found.add(typePath);
      const isListedElsewhere = outer.length > 0 && exportedTypes.has(type);
      if (!wantedPaths && (isListedElsewhere || outer.includes(type) || depth === MAX_DEPTH)) return;
      for (const [step, inner] of steps(type)) visit(typePath + step, inner, [...outer, type], depth + (step ? 1 : 0));
    }
    for (const [name, type] of exportsOf(entry)) visit(name, type, [], 0);
    return [...found].sort();
  }

  return Object.fromEntries(entries.map((entry) => [entry, pathsOf(entry)]));
}
