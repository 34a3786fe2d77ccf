import type { Meta, StoryObj } from '@storybook/react-vite';
import { Admonition } from '../index.ts';
import { inProse } from '../stories/samples.tsx';

const meta = {
  title: 'Content/Admonition',
  component: Admonition,
  decorators: [inProse],
  args: {
    children: (
      <p>
        A <code>Planner</code> reads the{' '}
        <a href="#timetable">
          <code>Timetable</code>
        </a>{' '}
        once.
      </p>
    ),
  },
} satisfies Meta<typeof Admonition>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryType: Story = {
  render: (args) => (
    <>
      {['note', 'tip', 'info', 'important', 'warning', 'caution', 'danger'].map((type) => (
        <Admonition key={type} {...args} type={type} />
      ))}
    </>
  ),
};

export const OwnTitle: Story = { args: { type: 'warning', titleHtml: 'Before you call <code>Find</code>' } };

export const OwnKeyword: Story = { args: { type: 'experimental' } };
