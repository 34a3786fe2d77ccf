import type { Meta, StoryObj } from '@storybook/react-vite';
import { FeatureCard, FeatureGrid } from '../index.ts';
import { onLandingPage } from '../stories/helpers.tsx';

const meta = {
  title: 'Landing/FeatureCard',
  component: FeatureCard,
  decorators: [onLandingPage],
  parameters: { layout: 'fullscreen' },
  args: { icon: 'bolt', title: 'Quick', children: 'A trip takes a millisecond to plan.' },
  render: ({ children, ...args }) => (
    <FeatureGrid>
      <FeatureCard {...args}>
        <p>{children}</p>
      </FeatureCard>
    </FeatureGrid>
  ),
} satisfies Meta<typeof FeatureCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
