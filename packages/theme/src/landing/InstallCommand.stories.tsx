import type { Meta, StoryObj } from '@storybook/react-vite';
import { InstallCommand } from '../index.ts';
import { inProse, onPhone } from '../stories/helpers.tsx';

const meta = {
  title: 'Landing/InstallCommand',
  component: InstallCommand,
  decorators: [inProse],
  args: { command: 'dotnet add package Compass --version 2.1.0' },
} satisfies Meta<typeof InstallCommand>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Phone: Story = onPhone;
