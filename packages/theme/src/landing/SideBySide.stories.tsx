import type { Meta, StoryObj } from '@storybook/react-vite';
import { CodeBlock, SideBySide, SidePane } from '../index.ts';
import { onLandingPage, onPhone } from '../stories/helpers.tsx';
import { codeLines } from '../stories/samples.tsx';

const meta = {
  title: 'Landing/SideBySide',
  component: SideBySide,
  decorators: [onLandingPage],
  parameters: { layout: 'fullscreen' },
  args: {
    children: (
      <>
        <SidePane title="You write">
          <CodeBlock lines={codeLines} />
        </SidePane>
        <SidePane title="You get">
          <CodeBlock>00:24:00</CodeBlock>
        </SidePane>
      </>
    ),
  },
} satisfies Meta<typeof SideBySide>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Phone: Story = onPhone;
