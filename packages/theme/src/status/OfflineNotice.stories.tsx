import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { labelsFor, notInDocs } from '../stories/helpers.tsx';
import { OfflineNotice } from './OfflineNotice.tsx';

const meta = {
  title: 'Status/OfflineNotice',
  component: OfflineNotice,
  parameters: { docs: { story: { height: '8rem' } } },
  args: { onRetry: fn() },
} satisfies Meta<typeof OfflineNotice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const RetriedByKeyboard: Story = {
  ...notInDocs,
  async play({ args, canvas, userEvent, globals }) {
    await expect(await canvas.findByRole('button', { name: labelsFor(globals).retry })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
