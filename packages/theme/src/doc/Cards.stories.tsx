import type { Meta, StoryObj } from '@storybook/react-vite';
import { Cards } from '../index.ts';
import { inProse, onPhone } from '../stories/helpers.tsx';

const meta = {
  title: 'Page/Cards',
  component: Cards,
  decorators: [inProse],
  args: {
    cards: [
      { label: 'Stops', href: '/docs/stops', description: 'Where a trip can start and end.' },
      { label: 'Fares', href: '/docs/fares', count: 4 },
    ],
  },
} satisfies Meta<typeof Cards>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Phone: Story = onPhone;
