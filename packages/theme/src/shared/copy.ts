import type { Labels } from '../labels/en.ts';

const FEEDBACK_MS = 2000;
const timers = new WeakMap<HTMLElement, number>();

/** Says `text` to a screen reader, through the live region that `Layout` holds. */
export function announce(text: string): void {
  const region = document.getElementById('md-announcer');
  if (region) region.textContent = text;
}

/** The clipboard API is missing on plain HTTP, and may be denied. */
function copyBySelection(text: string): boolean {
  const listener = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', listener);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', listener);
  return copied;
}

async function write(source: string | Promise<string>): Promise<boolean> {
  // The rejection is caught at once, because the text can fail to arrive while the browser is still deciding on the permission.
  const text = Promise.resolve(source).catch(() => undefined);
  try {
    // Safari allows copying only during the click, so it is handed text that is still on its way as a promise.
    if (typeof source === 'string') await navigator.clipboard.writeText(source);
    else await navigator.clipboard.write([new ClipboardItem({ 'text/plain': source })]);
    return true;
  } catch {
    return text.then((value) => value !== undefined && copyBySelection(value));
  }
}

/** Copies the text, and shows on the button for a moment whether that worked. */
export async function copy(button: HTMLElement, source: string | Promise<string>, labels: Labels): Promise<void> {
  const copied = await write(source);
  button.dataset.copied = String(copied);
  const feedback = copied ? labels.copied : labels.copyFailed;
  button.dataset.feedback = feedback;
  announce(feedback);
  clearTimeout(timers.get(button));
  const reset = (): void => {
    delete button.dataset.copied;
    announce('');
  };
  timers.set(button, window.setTimeout(reset, FEEDBACK_MS));
}
