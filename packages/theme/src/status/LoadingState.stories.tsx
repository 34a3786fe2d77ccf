import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LoadingState } from '../index.ts';

const meta = { title: 'Status/LoadingState', component: LoadingState, args: { onRetry: fn() } } satisfies Meta<
  typeof LoadingState
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {
  play: async ({ canvas }) => expect(await canvas.findByRole('img', { name: 'Loading' })).toBeVisible(),
};

export const Failed: Story = {
  args: { error: new Error('The page could not be loaded.') },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('The page could not be loaded.');
    await userEvent.click(canvas.getByRole('button', { name: 'Retry' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
