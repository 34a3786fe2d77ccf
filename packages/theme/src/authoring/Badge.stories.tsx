import type { Meta, StoryObj } from '@storybook/react-vite';
import { Badge, Heading } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';

const meta = {
  title: 'Authoring/Badge',
  component: Badge,
  decorators: [inProse],
  args: { text: 'New', type: 'tip' },
} satisfies Meta<typeof Badge>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const EveryColour: Story = {
  render: () => (
    <p>
      <Badge text="Optional" /> <Badge text="Since 2.1" type="info" /> <Badge text="New" type="success" />{' '}
      <Badge text="Preview" type="warning" /> <Badge text="Deprecated" type="danger" />
    </p>
  ),
};

export const InAHeading: Story = {
  render: (args) => (
    <Heading level={2} id="night-buses" text="Night buses">
      Night buses <Badge {...args} />
    </Heading>
  ),
};
