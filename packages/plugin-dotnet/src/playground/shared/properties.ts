type Adjust = (compilerArguments: string[], value: string) => string[] | undefined;

const option =
  (name: string): Adjust =>
  (compilerArguments, value) => [...compilerArguments, `/${name}:${value}`];

/** There is no MSBuild in the browser. These properties have an effect on the compiler that needs none. */
const ADJUSTMENTS = new Map<string, Adjust>([
  ['LangVersion', option('langversion')],
  ['Nullable', option('nullable')],
  [
    'ImplicitUsings',
    (compilerArguments, value) =>
      /^(disable|false)$/i.test(value)
        ? compilerArguments.filter((argument) => !argument.endsWith('GlobalUsings.g.cs'))
        : undefined,
  ],
]);

/** Returns the compiler's arguments under these MSBuild properties, or undefined if only MSBuild could tell. */
export function applyProperties(compilerArguments: string[], properties: Record<string, string>): string[] | undefined {
  let adjusted: string[] | undefined = compilerArguments;
  for (const [name, value] of Object.entries(properties)) {
    adjusted = adjusted && ADJUSTMENTS.get(name)?.(adjusted, value);
  }
  return adjusted;
}
