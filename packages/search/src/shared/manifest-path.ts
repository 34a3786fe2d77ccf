/** Safe as a URL and as a file name whatever the two parts hold, and distinct on a file system that ignores case. */
export function manifestPath(versionPath: string, context: string): string {
  const escape = (text: string): string =>
    text.replace(/[^a-z\d-]/g, (char) => (char === '/' ? '_' : `~${char.charCodeAt(0).toString(36)}~`));
  return `index${escape(versionPath)}${context && `.${escape(context)}`}.json`;
}
