import type { Meta, StoryObj } from '@storybook/react-vite';
import { Footer } from '../index.ts';
import { onPhone } from '../stories/helpers.tsx';
import { footer } from '../stories/samples.tsx';

const meta = {
  title: 'Frame/Footer',
  component: Footer,
  parameters: { layout: 'fullscreen' },
  args: footer,
} satisfies Meta<typeof Footer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Groups: Story = {};

export const Phone: Story = onPhone;

export const OneRow: Story = {
  args: { logo: undefined, groups: [{ items: [{ label: 'Docs', href: '/docs' }, { html: '<em>No cookies</em>' }] }] },
};
