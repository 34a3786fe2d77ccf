import type { Decorator } from '@storybook/react-vite';
import { MOBILE } from '../frame/breakpoint.ts';
import { DocPage, germanLabels, type Labels } from '../index.ts';
import { englishLabels } from '../labels/en.ts';

/** Keeps a story off its component's docs page, which plays no interactions and has no viewport of its own. */
export const notInDocs = { tags: ['!autodocs'] };

export const onPhone = { ...notInDocs, globals: { viewport: { value: 'phone' } } };

/** In a narrow window the navbar's items and the sidebar are in a menu, where a `play` function cannot reach them. */
export const isNarrow = (): boolean => matchMedia(MOBILE).matches;

/** The labels in the toolbar's language. */
export const labelsFor = (globals: Record<string, unknown>): Labels =>
  globals.locale === 'de' ? germanLabels : englishLabels;

export const inProse: Decorator = (Story) => (
  <div className="md-prose" style={{ maxWidth: 'var(--md-content-width)', marginInline: 'auto' }}>
    <Story />
  </div>
);

export const onLandingPage: Decorator = (Story) => (
  <DocPage wide>
    <Story />
  </DocPage>
);

/** Puts `writeText` in place of the clipboard, and returns a function that undoes that. */
export function fakeClipboard(writeText: (text: string) => Promise<void>): () => void {
  const write = async ([item]: ClipboardItem[]) => writeText(await (await item!.getType('text/plain')).text());
  Object.defineProperty(navigator, 'clipboard', { value: { writeText, write }, configurable: true });
  return () => void Reflect.deleteProperty(navigator, 'clipboard');
}

export const dataUrl = (text: string): string => `data:text/plain,${encodeURIComponent(text)}`;
