async function fetchPack(
  url: string,
  size: number,
  init: RequestInit,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const response = await fetch(url, init);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    onBytes(next.value.length);
  }
  const pack = new Blob(chunks);
  // Some hosts answer a missing file with a page and status 200.
  if (pack.size !== size) throw new Error(`${url}: ${pack.size} bytes in place of ${size}`);
  return pack;
}

/** Downloads the packs and keeps them, so that neither a retry nor a fresh worker fetches one twice. */
export class Download {
  private readonly done = new Map<string, Blob>();
  private hasFailed = false;

  constructor(private readonly packs: { url: string; size: number }[]) {}

  async all(signal: AbortSignal, onProgress: (loaded: number) => void): Promise<Blob[]> {
    let loaded = [...this.done.values()].reduce((sum, pack) => sum + pack.size, 0);
    // The browser may have cached the wrong answer.
    const init: RequestInit = { signal, cache: this.hasFailed ? 'reload' : 'default' };
    const missing = this.packs.filter(({ url }) => !this.done.has(url));
    if (missing.length > 0) onProgress(loaded);
    function onBytes(count: number): void {
      loaded += count;
      onProgress(loaded);
    }
    const outcomes = await Promise.allSettled(
      missing.map(async ({ url, size }) => {
        this.done.set(url, await fetchPack(url, size, init, onBytes));
      }),
    );
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    this.hasFailed = Boolean(failure);
    if (failure) throw failure.reason;
    return this.packs.map(({ url }) => this.done.get(url)!);
  }
}
