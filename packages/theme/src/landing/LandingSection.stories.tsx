import type { Meta, StoryObj } from '@storybook/react-vite';
import { CodeBlock, LandingSection } from '../index.ts';
import { onLandingPage } from '../stories/helpers.tsx';
import { codeLines } from '../stories/samples.tsx';

const meta = {
  title: 'Landing/LandingSection',
  component: LandingSection,
  decorators: [onLandingPage],
  parameters: { layout: 'fullscreen' },
  args: {
    eyebrow: 'Why Compass',
    title: 'Three lines to a trip',
    description: 'There is nothing to configure.',
    children: <CodeBlock lines={codeLines} />,
  },
} satisfies Meta<typeof LandingSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
