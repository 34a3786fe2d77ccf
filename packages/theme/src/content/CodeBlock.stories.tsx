import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { CodeBlock } from '../index.ts';
import { fakeClipboard, inProse, labelsFor, notInDocs } from '../stories/helpers.tsx';
import { codeLines } from '../stories/samples.tsx';

const meta = {
  title: 'Content/CodeBlock',
  component: CodeBlock,
  decorators: [inProse],
  args: { lines: codeLines, language: 'csharp', highlighted: [], added: [], removed: [], notes: [] },
} satisfies Meta<typeof CodeBlock>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const TitleAndBadge: Story = { args: { title: 'Program.cs', badge: 'Fragment' } };

export const NumberedAndHighlighted: Story = { args: { firstLineNumber: 9, highlighted: [1, 2, 3, 4] } };

export const Diff: Story = { args: { removed: [1, 2], added: [3, 4] } };

export const Notes: Story = {
  args: {
    notes: [
      { line: 2, severity: 'error', code: 'CS0103', href: '#cs0103', text: "The name 'map' does not exist." },
      { line: 3, severity: 'warning', text: 'List<Stop> may be empty.' },
      { severity: 'info', text: 'Compiled for .NET 9.' },
    ],
  },
};

export const Copied: Story = {
  ...notInDocs,
  args: {
    lines: ['a &lt; b', 'old', '', 'new'],
    removed: [2],
    added: [4],
    firstLineNumber: 1,
    notes: [{ line: 1, severity: 'info', text: 'A note.' }],
  },
  async play({ canvas, userEvent, globals }) {
    const writeText = fn(async () => {});
    const restore = fakeClipboard(writeText);
    const button = canvas.getByRole('button', { name: labelsFor(globals).copyCode });
    await userEvent.click(button);
    await waitFor(() => expect(button).toHaveAttribute('data-copied', 'true'));
    await expect(writeText).toHaveBeenCalledWith('a < b\n\nnew');
    restore();
  },
};

export const Wrapped: Story = {
  ...notInDocs,
  args: { lines: undefined, children: `var stops = [${'"Harbour", '.repeat(20)}];` },
  async play({ canvas, canvasElement, userEvent, globals }) {
    const pre = canvasElement.querySelector('pre')!;
    await expect(pre.scrollWidth).toBeGreaterThan(pre.clientWidth);
    await userEvent.hover(pre);
    await userEvent.click(canvas.getByRole('button', { name: labelsFor(globals).wrapLines, pressed: false }));
    await expect(pre.scrollWidth).toBe(pre.clientWidth);
  },
};
