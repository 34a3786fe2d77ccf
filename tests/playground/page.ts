import zlib from 'node:zlib';
import type { Page } from 'playwright-core';

/** Starting .NET takes long on a busy machine. */
export const STARTED = { timeout: 100_000 };

/** The parts of the playground, as a reader finds them. */
export function partsOf(tab: Page) {
  const region = (name: string) => tab.getByRole('region', { name, exact: true });
  const button = (name: string) => tab.getByRole('button', { name, exact: true });
  const editor = region('Your code').getByRole('textbox');
  const status = tab.getByRole('main').getByRole('status');
  return {
    editor,
    status,
    button,
    source: region('Your code'),
    generated: region('Generated code'),
    diagnostics: region('Diagnostics'),
    output: region('Output'),
    alert: tab.getByRole('main').getByRole('alert'),
    ready: () => status.getByText(/^Ready/).waitFor(STARTED),
    async write(text: string) {
      await editor.focus();
      await tab.keyboard.press('ControlOrMeta+a');
      await tab.keyboard.insertText(text);
    },
    async run(expected: string | RegExp) {
      await button('Run').click();
      await region('Output').getByText(expected).waitFor(STARTED);
    },
  };
}

/** A link in the first format, made without the playground's own code. */
export function linkTo(text: string, project: object = {}) {
  const files = [{ unit: '', name: 'Example.cs', text }];
  const code = [{ name: 'Example', usings: [], properties: {}, files, ...project }];
  return `#v1=${zlib.deflateSync(JSON.stringify(code)).toString('base64url')}`;
}
