/** The marker is longer than any run of backticks in `text`, so that no line of it can close the fence. */
export function toFence(info: string, text: string): string {
  const runLengths = (text.match(/`+/g) ?? []).map((run) => run.length);
  const marker = '`'.repeat(Math.max(2, ...runLengths) + 1);
  return `${marker}${info}\n${text}\n${marker}`;
}
