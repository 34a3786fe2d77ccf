import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

/** Unlike `fetch`, this sends the path and the headers as they are, and follows no redirect. */
export async function request(origin: string, path: string, headers: Record<string, string> = {}) {
  const [response] = (await once(http.get(origin, { path, headers }), 'response')) as [http.IncomingMessage];
  const bytes = await buffer(response);
  const body = String(response.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes);
  return { status: response.statusCode, headers: response.headers, body };
}
