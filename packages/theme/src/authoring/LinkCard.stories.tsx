import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { LinkCard } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';

const meta = {
  title: 'Authoring/LinkCard',
  component: LinkCard,
  decorators: [inProse],
  args: { title: 'Planning a trip', href: '/docs/trips/planning', description: 'From one stop to another.' },
} satisfies Meta<typeof LinkCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const ToAnotherSite: Story = {
  args: { title: 'The repository', href: 'https://example.com/compass', description: undefined },
  play: ({ canvas }) => expect(canvas.getByRole('link')).toHaveAttribute('target', '_blank'),
};
