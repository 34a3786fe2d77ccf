import type { Meta, StoryObj } from '@storybook/react-vite';
import { Admonition } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';

const TYPES = ['note', 'tip', 'info', 'important', 'warning', 'caution', 'danger'];

const meta = {
  title: 'Content/Admonition',
  component: Admonition,
  decorators: [inProse],
  args: { type: 'tip', children: 'A planner reads the timetable once, so keep one for as long as you can.' },
  argTypes: { type: { control: 'select', options: [...TYPES, 'experimental'] } },
  render: ({ children, ...args }) => (
    <Admonition {...args}>
      <p>{children}</p>
    </Admonition>
  ),
} satisfies Meta<typeof Admonition>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const EveryType: Story = {
  render: () => (
    <>
      {TYPES.map((type) => (
        <Admonition key={type} type={type}>
          <p>
            A <code>Planner</code> reads the{' '}
            <a href="#timetable">
              <code>Timetable</code>
            </a>{' '}
            once.
          </p>
        </Admonition>
      ))}
    </>
  ),
};

export const OwnTitle: Story = { args: { type: 'warning', titleHtml: 'Before you call <code>Find</code>' } };

/** An unknown type looks like a note, and its name is the title. */
export const OwnKeyword: Story = { args: { type: 'experimental' } };
