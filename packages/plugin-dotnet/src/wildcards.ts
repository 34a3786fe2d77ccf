/** Returns a test of whether a name fits one of the patterns, in which `*` stands for any text. */
export function wildcardMatcher(patterns: string[]): (name: string) => boolean {
  const escaped = patterns.map((pattern) => pattern.replace(/[^\w*]/g, '\\$&'));
  const alternatives = escaped.join('|').replaceAll('*', '.*');
  const expression = new RegExp(`^(?:${alternatives})$`);
  return (name) => expression.test(name);
}
