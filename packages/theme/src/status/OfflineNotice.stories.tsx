import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { OfflineNotice } from './OfflineNotice.tsx';

const meta = {
  title: 'Status/OfflineNotice',
  component: OfflineNotice,
  args: { onRetry: fn() },
} satisfies Meta<typeof OfflineNotice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const RetriedByKeyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(await canvas.findByRole('button', { name: 'Retry' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
