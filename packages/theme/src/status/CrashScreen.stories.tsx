import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { labelsFor } from '../stories/helpers.tsx';
import { CrashScreen } from './CrashScreen.tsx';

const ERRORS = {
  plain: new Error('The trip cannot be drawn.'),
  'with causes': new Error('The trip cannot be drawn.', { cause: new Error('No stops.', { cause: 404 }) }),
};

const meta = {
  title: 'Status/CrashScreen',
  component: CrashScreen,
  args: {
    error: 'with causes',
    onTryAgain: fn(),
  },
  argTypes: { error: { control: 'select', options: Object.keys(ERRORS), mapping: ERRORS } },
} satisfies Meta<typeof CrashScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithCauses: Story = {
  async play({ args, canvas, userEvent, globals }) {
    await expect(document.title).toBe(labelsFor(globals).crashTitle);
    await expect(canvas.getByRole('alert')).toHaveTextContent(
      ['The trip cannot be drawn.', 'No stops.', '404'].join(` ${labelsFor(globals).cause} `),
    );
    await userEvent.click(canvas.getByRole('button', { name: labelsFor(globals).tryAgain }));
    await expect(args.onTryAgain).toHaveBeenCalledOnce();
  },
};
