import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { AnnouncementBar } from './AnnouncementBar.tsx';

const meta = {
  title: 'Frame/AnnouncementBar',
  component: AnnouncementBar,
  parameters: { layout: 'fullscreen' },
  args: { id: 'release', content: 'Compass 2.1 is out. <a href="#notes">Read the notes</a>.' },
} satisfies Meta<typeof AnnouncementBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OwnColours: Story = { args: { backgroundColor: '#fde9a6', textColor: '#3d2c00' } };

export const NotCloseable: Story = {
  args: { isCloseable: false },
  play: ({ canvas }) => expect(canvas.queryByRole('button')).toBeNull(),
};

export const Dismissed: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Close announcement' }));
    await expect(canvas.queryByRole('region')).toBeNull();
  },
};
