export async function download(url: string, fresh = false): Promise<string> {
  const response = await fetch(url, { cache: fresh ? 'reload' : 'default' });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  const text = await response.text();
  // A login portal answers with HTML, and so does a host that serves its home page for a missing file.
  if (text.trimStart().startsWith('<')) throw new Error(`${url} answered with a web page.`);
  return text;
}
