import type { Labels } from '../../shared/labels.ts';
import { recordingPath, type Recording } from '../../shared/results.ts';
import { readDraft, type Draft } from './draft.ts';
import { decodeLink } from './link.ts';

/** The code in the editor, and where it came from. */
export interface OpenDocument extends Draft {
  recording?: Recording;
}

export interface Place {
  baseUrl: string;
  /** Tells this playground's draft from that of another on the same origin. */
  draftPath: string;
  firstExample: string;
}

export interface Opened {
  document?: OpenDocument;
  notice?: keyof Labels;
}

async function openExample(id: string, { baseUrl }: Place): Promise<Opened> {
  try {
    const recording = (await (await fetch(baseUrl + recordingPath(id))).json()) as Recording;
    return { document: { code: recording.code, origin: recording.code, example: id, recording } };
  } catch {
    return { notice: 'missingExample' };
  }
}

async function openDraft(place: Place): Promise<Opened> {
  const draft = readDraft(place.draftPath);
  return draft ? { document: draft } : openExample(place.firstExample, place);
}

async function openLinked(link: string, place: Place): Promise<Opened> {
  if (link.startsWith('?')) return openExample(link.slice('?example='.length), place);
  const code = await decodeLink(link);
  return typeof code === 'string' ? { notice: code } : { document: { code, origin: code } };
}

/** What the address names. Failing that, the reader's draft, or else the first starting point. */
export async function openDocument(link: string, place: Place): Promise<Opened> {
  const linked = link ? await openLinked(link, place) : {};
  return linked.document ? linked : { ...(await openDraft(place)), ...linked };
}
