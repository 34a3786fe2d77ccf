/** The published files of the compiler. Paths start from the site's base URL. */
export type RuntimeFiles = {
  scripts: { loader: string; runtime: string; native: string };
  packs: { path: string; size: number }[];
};

/** The folders within the packs. The worker boots .NET from the first, and writes the others to its file system. */
export const BOOT = '/boot';
export const REFERENCES = '/references';
export const LIBRARY = '/library';
export const ANALYZERS = '/analyzers';
export const PROJECT = '/project';

/** A JSON list of the compiler's arguments for a plain example. */
export const ARGUMENTS = `${PROJECT}/arguments.json`;

export const MAIN_ASSEMBLY = 'Mapdocs.Playground.dll';
