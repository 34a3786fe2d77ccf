import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { LoadingState } from '../index.ts';
import { labelsFor } from '../stories/helpers.tsx';

const ERRORS = { none: undefined, 'an error': new Error('The page could not be loaded.') };

const meta = {
  title: 'Status/LoadingState',
  component: LoadingState,
  args: { onRetry: fn() },
  argTypes: { error: { control: 'inline-radio', options: Object.keys(ERRORS), mapping: ERRORS } },
} satisfies Meta<typeof LoadingState>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {
  play: async ({ canvas, globals }) =>
    expect(await canvas.findByRole('img', { name: labelsFor(globals).loading })).toBeVisible(),
};

export const Failed: Story = {
  args: { error: ERRORS['an error'] },
  async play({ args, canvas, userEvent, globals }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('The page could not be loaded.');
    await userEvent.click(canvas.getByRole('button', { name: labelsFor(globals).retry }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
