import type { Meta, StoryObj } from '@storybook/react-vite';
import { Table } from '../index.ts';
import { inProse, onPhone } from '../stories/helpers.tsx';
import { table } from '../stories/samples.tsx';

const meta = {
  title: 'Content/Table',
  component: Table,
  decorators: [inProse],
  args: { children: table },
} satisfies Meta<typeof Table>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Phone: Story = onPhone;
