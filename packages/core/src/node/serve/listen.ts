import { once } from 'node:events';
import http from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { describeError, errorCode, fail } from '../util/problems.ts';

export interface Address {
  port: number;
  host: string;
}

export type Handler = (url: URL, request: http.IncomingMessage, response: http.ServerResponse) => Promise<void>;

export function sendText(response: http.ServerResponse, status: number, text: string): void {
  if (!response.headersSent) response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' });
  response.end(text);
}

export function redirect(response: http.ServerResponse, status: number, location: string): void {
  response.writeHead(status, { location, 'cache-control': 'no-cache' }).end();
}

/** Resolves to the server's origin once it listens, and to a promise of its end. */
export async function listen(
  { port, host }: Address,
  handle: Handler,
): Promise<{ origin: string; closed: Promise<unknown> }> {
  const server = http.createServer((request, response) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (!isRead) return sendText(response, 405, 'Only GET and HEAD are served.');
    // The URL is joined as text, since `new URL` would take the start of `//a/b` for a host.
    const url = URL.parse(`http://site${request.url?.replace(/^\/*/, '/')}`);
    if (!url) return sendText(response, 400, 'This is not a URL.');
    handle(url, request, response).catch((error: unknown) => sendText(response, 500, describeError(error)));
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EADDRINUSE') {
      fail({
        message: `Port ${port} is busy.`,
        remedy: 'Stop the program that uses it, or choose another with --port.',
      });
    }
    fail({ message: `Cannot listen on ${host}:${port} (${code}).`, remedy: 'Choose another --host or --port.' });
  }
  const hostInUrl = isIPv6(host) ? `[${host}]` : host;
  const { port: actualPort } = server.address() as AddressInfo;
  return { origin: `http://${hostInUrl}:${actualPort}`, closed: once(server, 'close') };
}
