/** A download that stalls for good would hold up every later search for the same file. */
const TIMEOUT_MS = 30_000;

export async function download(url: string, fresh = false): Promise<string> {
  const response = await fetch(url, { cache: fresh ? 'reload' : 'default', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  return response.text();
}
