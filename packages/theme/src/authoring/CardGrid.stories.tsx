import type { Meta, StoryObj } from '@storybook/react-vite';
import { CardGrid, LinkCard } from '../index.ts';
import { inProse, onPhone } from '../stories/helpers.tsx';

const meta = {
  title: 'Authoring/CardGrid',
  component: CardGrid,
  decorators: [inProse],
  args: {
    children: (
      <>
        <LinkCard title="Stops" href="/docs/stops" description="Where a trip can start and end." />
        <LinkCard title="Fares" href="/docs/fares" description="What a trip costs, by zone and by time of day." />
        <LinkCard title="Maps" href="/docs/maps" />
      </>
    ),
  },
} satisfies Meta<typeof CardGrid>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Phone: Story = onPhone;
