import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { CrashScreen } from './CrashScreen.tsx';

const meta = {
  title: 'Status/CrashScreen',
  component: CrashScreen,
  args: {
    error: new Error('The trip cannot be drawn.', { cause: new Error('No stops.', { cause: 404 }) }),
    onTryAgain: fn(),
  },
} satisfies Meta<typeof CrashScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithCauses: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(document.title).toBe('Page Error');
    await expect(canvas.getByRole('alert')).toHaveTextContent('The trip cannot be drawn. Cause: No stops. Cause: 404');
    await userEvent.click(canvas.getByRole('button', { name: 'Try again' }));
    await expect(args.onTryAgain).toHaveBeenCalledOnce();
  },
};
