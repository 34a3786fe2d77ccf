// Runs in every page of the dev server. It is built as one file, with no imports left.
import type { ProblemGroup } from '../cli/print.ts';
import { REFRESH_EVENT, ROOT_ID } from '../shared/page-data.ts';
import { CLIENT_URL, EVENTS_URL, STATUS_URL, type PageStatus } from './protocol.ts';

const STYLE = `position:fixed;z-index:9999;inset:auto 1rem 1rem;box-sizing:border-box;max-width:56rem;max-height:80vh;
margin:auto;overflow:auto;padding:1rem 1.25rem;border-top:4px solid #ff7b72;border-radius:8px;background:#16181d;
color:#e8eaee;font:14px/1.55 ui-monospace,monospace;white-space:pre-wrap;box-shadow:0 8px 40px #0007;direction:ltr`;

let revision = document.querySelector<HTMLElement>(`script[src="${CLIENT_URL}"]`)?.dataset.revision;
let overlay: HTMLElement | undefined;
let events: EventSource | undefined;

function element(tag: string, style: string, ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(tag);
  created.style.cssText = style;
  created.append(...children);
  return created;
}

function showErrors(errors: ProblemGroup[]): void {
  overlay?.remove();
  if (errors.length === 0) return;
  const close = element('button', 'float:right;font:inherit;cursor:pointer', 'Close');
  close.addEventListener('click', () => overlay?.remove());
  const entries = errors.map(({ places, message, remedy = '' }) => {
    const place = element('strong', 'display:block;color:#ff9f98', places.join('\n'));
    return element('p', 'margin:0 0 .75rem', place, message, element('span', 'display:block;color:#aab1bd', remedy));
  });
  overlay = element('div', STYLE, close, ...entries);
  overlay.role = 'alert';
  document.body.append(overlay);
}

async function check(changed: boolean): Promise<void> {
  const response = await fetch(`${STATUS_URL}?${new URLSearchParams({ path: location.pathname })}`);
  const { renders, errors } = (await response.json()) as PageStatus;
  showErrors(errors);
  if (!changed || !renders) return;
  if (document.getElementById(ROOT_ID) && 'hydrated' in document.documentElement.dataset) {
    dispatchEvent(new Event(REFRESH_EVENT));
  } else location.reload();
}

// A browser allows six connections to a server, so hidden tabs give theirs up.
function connect(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(EVENTS_URL);
  events.addEventListener('message', ({ data }: MessageEvent<string>) => {
    void check(data !== revision);
    revision = data;
  });
}

document.addEventListener('visibilitychange', connect);
connect();
