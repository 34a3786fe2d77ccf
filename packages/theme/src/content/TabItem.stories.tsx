import type { Meta, StoryObj } from '@storybook/react-vite';
import { TabItem, Tabs } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';

const meta = {
  title: 'Content/TabItem',
  component: TabItem,
  decorators: [inProse],
  args: { value: 'tram', label: 'Tram', default: true, children: 'Trams run every five minutes.' },
  render: (args) => (
    <Tabs>
      <TabItem value="bus" label="Bus">
        Buses run all night.
      </TabItem>
      <TabItem {...args} />
    </Tabs>
  ),
} satisfies Meta<typeof TabItem>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
