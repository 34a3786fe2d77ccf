import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Heading } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';

const meta = {
  title: 'Content/Heading',
  component: Heading,
  decorators: [inProse],
  args: { level: 2, id: 'planning', text: 'Planning a trip' },
  argTypes: { level: { control: { type: 'range', min: 2, max: 6 } } },
} satisfies Meta<typeof Heading>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const EveryLevel: Story = {
  render: () => (
    <>
      {[2, 3, 4, 5, 6].map((level) => (
        <Heading key={level} level={level} id={`level-${level}`} text={`Level ${level}`} />
      ))}
    </>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: /Level 2/ })).toBeVisible();
    await expect(canvas.getByRole('heading', { name: 'Level 2' })).toHaveAttribute('id', 'level-2');
  },
};
