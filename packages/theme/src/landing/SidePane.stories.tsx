import type { Meta, StoryObj } from '@storybook/react-vite';
import { CodeBlock, SideBySide, SidePane } from '../index.ts';
import { onLandingPage } from '../stories/helpers.tsx';
import { codeLines } from '../stories/samples.tsx';

const meta = {
  title: 'Landing/SidePane',
  component: SidePane,
  decorators: [onLandingPage],
  parameters: { layout: 'fullscreen' },
  args: { title: 'You write', children: <CodeBlock lines={codeLines} /> },
  render: (args) => (
    <SideBySide>
      <SidePane {...args} />
    </SideBySide>
  ),
} satisfies Meta<typeof SidePane>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
