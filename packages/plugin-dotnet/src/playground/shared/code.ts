// Links and drafts hold these shapes. A change to them needs a new version in link.ts and draft.ts, and a migration.

export type CodeFile = {
  /** The block or shared file that it came with. The example's own files have an empty one. */
  unit: string;
  name: string;
  text: string;
};

export type Project = {
  name: string;
  usings: string[];
  /** The MSBuild properties that differ from the site's. */
  properties: Record<string, string>;
  /** A type in a later unit replaces the one of the same name in an earlier unit. */
  files: CodeFile[];
};

/** What the reader edits. The example's project comes last, after those that it references. */
export type Code = Project[];

/** The most characters that are compiled, in all files together. */
export const MAX_CODE_LENGTH = 50_000;

export const filesOf = (code: Code): CodeFile[] => code.flatMap((project) => project.files);

export const lengthOf = (code: Code): number => filesOf(code).reduce((sum, file) => sum + file.text.length, 0);

/** The name by which a diagnostic refers to the file. */
export const pathOf = ({ unit, name }: CodeFile): string => (unit ? `${unit}/${name}` : name);

export const withText = (code: Code, path: string, text: string): Code =>
  code.map((project) => ({
    ...project,
    files: project.files.map((file) => (pathOf(file) === path ? { ...file, text } : file)),
  }));
