import type { Meta, StoryObj } from '@storybook/react-vite';
import { ButtonRow } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';

const meta = {
  title: 'Landing/ButtonRow',
  component: ButtonRow,
  decorators: [inProse],
  args: {
    children: (
      <>
        <a href="#start">Get started</a>
        <a href="#api">Browse the API</a>
      </>
    ),
  },
} satisfies Meta<typeof ButtonRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
