export type Variables = Record<string, string | number>;

/** Fills in `{{name}}`. Other names stay as they are, and a backslash before the braces keeps a known one. */
export const fillVariables = (text: string, variables: Variables): string =>
  text.replace(/(\\?)(\{\{ *([\w.-]+) *\}\})/g, (all, escape: string, braces: string, name: string) => {
    if (!Object.hasOwn(variables, name)) return all;
    return escape ? braces : String(variables[name]);
  });
