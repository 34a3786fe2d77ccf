export async function download(url: string, fresh = false): Promise<string> {
  const response = await fetch(url, { cache: fresh ? 'reload' : 'default' });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  const text = await response.text();
  // A login portal, or a host that answers for a missing file with its home page.
  if (text.trimStart().startsWith('<')) throw new Error(`${url} answered with a web page.`);
  return text;
}
