import type { Code } from '../../shared/code.ts';
import { codeSchema } from './code-schema.ts';

/** A shared link ends in `#v1=` and the code as JSON, deflated, in base64url. Every later release must read it. */
const VERSION = 1;

/** A few bytes can inflate to gigabytes. This is far more than is compiled, so that a long text can still be passed on. */
const MAX_INFLATED_BYTES = 2_000_000;

/** The part of an address that names code: `#v1=…`, `?example=…`, or nothing. */
export function linkIn({ search, hash }: { search: string; hash: string }): string {
  // A chat or a mail program may add a full stop or a bracket to a link, or escape its equals sign.
  const shared = /^#v\d+=[\w-]*/.exec(hash.replace(/%3D/i, '='))?.[0];
  const example = /\w+/.exec(new URLSearchParams(search).get('example') ?? '')?.[0];
  return shared ?? (example ? `?example=${example}` : '');
}

export async function encodeLink(code: Code): Promise<string> {
  const stream = new Blob([JSON.stringify(code)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function limitSize(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_INFLATED_BYTES) throw new RangeError('The link holds too much.');
      controller.enqueue(chunk);
    },
  });
}

/** Resolves to the code, or to the label that says why there is none. */
export async function decodeLink(link: string): Promise<Code | 'newerLink' | 'damagedLink'> {
  const [version, data = ''] = link.slice('#v'.length).split('=');
  if (Number(version) > VERSION) return 'newerLink';
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limitSize());
    return codeSchema.parse(await new Response(stream).json());
  } catch {
    return 'damagedLink';
  }
}
