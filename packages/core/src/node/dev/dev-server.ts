import fs from 'node:fs';
import type { ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import os from 'node:os';
import { groupProblems, printProblems } from '../cli/print.ts';
import { loadProject } from '../steps/1-config/load-project.ts';
import { pathKey } from '../steps/2-routes/output-paths.ts';
import { contentType } from '../serve/content-type.ts';
import { listen, redirect, sendText, type Address } from '../serve/listen.ts';
import type { Problem } from '../../shared/types/problem.ts';
import { distFile } from '../util/files.ts';
import { answer, type Answer } from './answer.ts';
import { LiveSite } from './live-site.ts';
import { CLIENT_URL, EVENTS_URL, STATUS_URL, type PageStatus } from '../../shared/dev-protocol.ts';

const ERROR_PAGE =
  '<!doctype html><html lang="en"><title>Page Error</title><link rel="icon" href="data:,"><body></body></html>';

/** Another site can point its own name at this machine, and would then read the sources through the reader's browser. */
function isOwnHost(header: string | undefined, host: string): boolean {
  const name = URL.parse(`http://${header}`)?.hostname.replace(/^\[|\]$/g, '') ?? '';
  if (host === '0.0.0.0' || host === '::')
    return isIP(name) > 0 || ['localhost', os.hostname().toLowerCase()].includes(name);
  const loopback = ['localhost', '127.0.0.1', '::1'];
  return name === host.toLowerCase() || (loopback.includes(host) && loopback.includes(name));
}

function send(response: ServerResponse, status: number, name: string, body: string | Uint8Array): void {
  response.writeHead(status, { 'content-type': contentType(name), 'cache-control': 'no-store' }).end(body);
}

export async function dev(dir: string, address: Address): Promise<boolean> {
  const { baseUrl } = (await loadProject(dir, 'dev')).site;
  const listeners = new Set<ServerResponse>();
  const printed = new Set<string>();
  const announce = (response: ServerResponse) => response.write(`data: ${site.revision}\n\n`);
  const site = new LiveSite(dir, () => {
    printed.clear();
    listeners.forEach(announce);
  });

  const ask = (pathname: string): Promise<Answer & { problems: Problem[]; isBroken: boolean }> =>
    site.use(async ({ snapshot, isBroken, problems: siteProblems }) => {
      const movedTo = site.moves.get(pathKey(pathname));
      const result = snapshot ? await answer(snapshot, pathname, movedTo) : { status: 500 };
      const pageProblems = isBroken ? [] : [...(result.problems ?? []), ...(snapshot?.finishProblems ?? [])];
      const problems = [...siteProblems, ...pageProblems];
      const unprinted = problems.filter((problem) => !printed.has(JSON.stringify(problem)));
      for (const problem of unprinted) printed.add(JSON.stringify(problem));
      printProblems(groupProblems(dir, unprinted));
      return { ...result, problems, isBroken };
    });

  const { origin, closed } = await listen(address, async (url, request, response) => {
    if (!isOwnHost(request.headers.host, address.host)) {
      return sendText(
        response,
        403,
        `This server answers only to ${address.host}. Start it with --host to use another name.`,
      );
    }
    if (url.pathname === CLIENT_URL) return send(response, 200, CLIENT_URL, fs.readFileSync(distFile('dev/client.js')));
    if (url.pathname === EVENTS_URL) {
      listeners.add(response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }));
      response.on('close', () => listeners.delete(response));
      return void announce(response);
    }
    if (url.pathname === STATUS_URL) {
      const { status, problems, isBroken, location, stylesheet } = await ask(url.searchParams.get('path') ?? '');
      const groups = groupProblems(dir, problems);
      const page: PageStatus = { renders: status !== 500, isBroken, problems: groups, location, stylesheet };
      return send(response, 200, 'status.json', JSON.stringify(page));
    }

    const script = `<script type="module" src="${CLIENT_URL}" data-revision="${site.revision}"></script>`;
    const { status, location, file } = await ask(url.pathname);
    if (location)
      return redirect(
        response,
        status,
        location.includes('?') ? location : location.replace(/#|$/, (hash) => url.search + hash),
      );
    if (!file && status === 404) return sendText(response, 404, 'Not found.');
    const { path, content } = file ?? { path: 'error.html', content: ERROR_PAGE };
    const isPage = path.endsWith('.html') && typeof content === 'string';
    return send(response, status, path, isPage ? content.replace(/(?=<\/body><\/html>$)/, script) : content);
  });
  console.log(`Serving the site at ${origin}${baseUrl} and following your edits.`);
  // Readies the compiler and the bundle while the author opens the browser.
  void ask(baseUrl).then(({ location }) => (location ? ask(location) : undefined));
  await closed;
  return true;
}
