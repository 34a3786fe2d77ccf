import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Details } from '../index.ts';
import { inProse, notInDocs } from '../stories/helpers.tsx';

const meta = {
  title: 'Content/Details',
  component: Details,
  decorators: [inProse],
  args: { summary: 'Why two changes?', open: false, children: <p>Most trips need no more.</p> },
  argTypes: {
    open: { description: 'Shows the content at first.' },
    children: { description: 'The content that opens and closes.', control: false },
  },
} satisfies Meta<typeof Details>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Opened: Story = {
  ...notInDocs,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByText(/Most trips/)).not.toBeVisible();
    await userEvent.click(canvas.getByText('Why two changes?'));
    await expect(canvas.getByText(/Most trips/)).toBeVisible();
  },
};
