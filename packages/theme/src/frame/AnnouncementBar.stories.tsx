import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { labelsFor, notInDocs } from '../stories/helpers.tsx';
import { AnnouncementBar } from './AnnouncementBar.tsx';

const meta = {
  title: 'Frame/AnnouncementBar',
  component: AnnouncementBar,
  parameters: { layout: 'fullscreen' },
  args: { id: 'release', content: 'Compass 2.1 is out. <a href="#notes">Read the notes</a>.', isCloseable: true },
  argTypes: { backgroundColor: { control: 'color' }, textColor: { control: 'color' } },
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
  ...notInDocs,
  async play({ canvas, userEvent, globals }) {
    await userEvent.click(canvas.getByRole('button', { name: labelsFor(globals).dismiss }));
    await expect(canvas.queryByRole('region')).toBeNull();
  },
};
