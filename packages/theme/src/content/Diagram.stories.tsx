import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Diagram } from '../index.ts';
import { inProse, labelsFor } from '../stories/helpers.tsx';
import type { DiagramProps, MermaidApi } from './Diagram.tsx';

const svg =
  '<svg role="img" aria-label="Two stops" width="200" height="40"><path d="M20 20h160" stroke="gray" stroke-width="20" stroke-linecap="round"/></svg>';
const fakeMermaid =
  (render: MermaidApi['render']): DiagramProps['load'] =>
  async () => ({ default: { initialize() {}, render } });

const meta = {
  title: 'Content/Diagram',
  component: Diagram,
  decorators: [inProse],
  args: { source: 'graph LR\n  Harbour --> Market', load: fakeMermaid(async () => ({ svg })) },
} satisfies Meta<typeof Diagram>;
export default meta;
type Story = StoryObj<typeof meta>;

/** These stories do not load Mermaid, so the drawing is the same whatever the source. */
export const Drawn: Story = {
  play: async ({ canvas }) => expect(await canvas.findByRole('img', { name: 'Two stops' })).toBeVisible(),
};

export const Loading: Story = {
  args: { load: () => new Promise(() => {}) },
  play: async ({ canvas, globals }) =>
    expect(await canvas.findByRole('img', { name: labelsFor(globals).loading })).toBeVisible(),
};

export const Failed: Story = {
  args: { load: fakeMermaid(() => Promise.reject(new Error('Parse error on line 2.'))) },
  play: async ({ canvas }) => expect(await canvas.findByRole('alert')).toHaveTextContent('Parse error on line 2.'),
};
