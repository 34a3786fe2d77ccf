import type { Meta, StoryObj } from '@storybook/react-vite';
import { Notice } from '../index.ts';
import { inProse } from '../stories/helpers.tsx';

const meta = {
  title: 'Page/Notice',
  component: Notice,
  decorators: [inProse],
  args: { children: 'This page is machine-translated.' },
} satisfies Meta<typeof Notice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Warning: Story = { args: { tone: 'warning', children: 'Version 1.4 is no longer maintained.' } };
