import type { Meta, StoryObj } from '@storybook/react-vite';
import { FeatureCard, FeatureGrid } from '../index.ts';
import { onLandingPage, onPhone } from '../stories/helpers.tsx';

const ICONS = ['arrows', 'bolt', 'book', 'box', 'code', 'database', 'eye', 'layers', 'shield', 'sliders'] as const;

const meta = {
  title: 'Landing/FeatureGrid',
  component: FeatureGrid,
  decorators: [onLandingPage],
  parameters: { layout: 'fullscreen' },
  args: {
    columns: 4,
    children: ICONS.map((icon) => (
      <FeatureCard key={icon} icon={icon} title={icon}>
        <p>One or two sentences.</p>
      </FeatureCard>
    )),
  },
  argTypes: { columns: { control: 'inline-radio', options: [2, 3, 4] } },
} satisfies Meta<typeof FeatureGrid>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryIcon: Story = {};

export const Phone: Story = onPhone;
