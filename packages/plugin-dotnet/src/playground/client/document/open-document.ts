import type { Labels } from '../../shared/labels.ts';
import { recordingPath, type Recording } from '../../shared/results.ts';
import { readDraft, type Draft } from './draft.ts';
import { decodeLink } from './link.ts';

/** The code in the editor, and where it came from. */
export interface OpenDocument extends Draft {
  recording?: Recording;
}

export interface Setup {
  baseUrl: string;
  /** Tells this playground's draft from that of another on the same origin. */
  draftPath: string;
  firstExample: string;
}

export interface Opened {
  document?: OpenDocument;
  notice?: keyof Labels;
}

async function openExample(id: string, { baseUrl }: Setup): Promise<Opened> {
  try {
    const recording = (await (await fetch(baseUrl + recordingPath(id))).json()) as Recording;
    return { document: { code: recording.code, origin: recording.code, example: id, recording } };
  } catch {
    return { notice: 'missingExample' };
  }
}

async function openDraft(setup: Setup): Promise<Opened> {
  const draft = readDraft(setup.draftPath);
  return draft ? { document: draft } : openExample(setup.firstExample, setup);
}

async function openLinked(link: string, setup: Setup): Promise<Opened> {
  if (link.startsWith('?')) return openExample(link.slice('?example='.length), setup);
  const code = await decodeLink(link);
  return typeof code === 'string' ? { notice: code } : { document: { code, origin: code } };
}

/** Opens what the address names. Failing that, it opens the reader's draft, or else the first starting point. */
export async function openDocument(link: string, setup: Setup): Promise<Opened> {
  const linked = link ? await openLinked(link, setup) : {};
  return linked.document ? linked : { ...(await openDraft(setup)), ...linked };
}
