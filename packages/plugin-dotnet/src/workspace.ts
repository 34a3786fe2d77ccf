import path from 'node:path';
import type { Site } from '@mapdocs/core';
import { locateInVersion } from '@mapdocs/plugin-docs/markdown';
import { readText } from './files.ts';
import type { Options } from './options.ts';

/** A site as this plugin sees it. In a worker, `read` also makes the page depend on the file. */
export interface Workspace {
  dir: string;
  options: Options;
  read(file: string): string | undefined;
}

/** The main thread tracks no dependencies, so its workspace reads straight from the disk. */
export const workspaceOnDisk = ({ dir }: Site, options: Options): Workspace => ({ dir, options, read: readText });

export const docsFolder = ({ dir, options }: Workspace): string => path.resolve(dir, options.docsPath ?? 'docs');

/** Returns the folder of the released docs version that a page, or its original, belongs to. */
export const releasedVersionFolder = ({ dir, options }: Workspace, page: string): string | undefined =>
  locateInVersion(dir, options.instance, page)?.releasedFolder;
