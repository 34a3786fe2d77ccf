import { setTimeout } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { englishLabels } from '../labels/en.ts';
import { copy } from './copy.ts';

afterEach(() => vi.unstubAllGlobals());

test('text that fails to arrive while the clipboard waits is a failed copy, and no unhandled rejection', async () => {
  const write = () => setTimeout(20).then(() => Promise.reject(new Error('Denied')));
  vi.stubGlobal('navigator', { clipboard: { write } });
  vi.stubGlobal('ClipboardItem', Object);
  vi.stubGlobal('document', { getElementById: () => null });
  vi.stubGlobal('window', { setTimeout: () => 0 });
  const unhandled = vi.fn();
  process.once('unhandledRejection', unhandled);
  const button = { dataset: {} };

  await copy(button, Promise.reject(new Error('Offline')), englishLabels);

  process.off('unhandledRejection', unhandled);
  expect(button.dataset).toEqual({ copied: 'false', feedback: englishLabels.copyFailed });
  expect(unhandled).not.toHaveBeenCalled();
});
