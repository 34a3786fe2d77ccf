export async function dev(_dir: string, _address: unknown): Promise<boolean> {
  throw new Error('mapdocs dev is not built yet.');
}
