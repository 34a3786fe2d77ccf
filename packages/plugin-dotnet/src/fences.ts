/** A fence that no line of `text` can close. */
export function toFence(info: string, text: string): string {
  const marker = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${marker}${info}\n${text}\n${marker}`;
}
