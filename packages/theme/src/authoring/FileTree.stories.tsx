import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { FileTree } from '../index.ts';
import { inProse, notInDocs, onPhone } from '../stories/helpers.tsx';

const meta = {
  title: 'Authoring/FileTree',
  component: FileTree,
  decorators: [inProse],
  args: {
    children: (
      <ul>
        <li>
          src/
          <ul>
            <li>
              <strong>Program.cs</strong> plans one trip
            </li>
            <li>
              Timetables
              <ul>
                <li>
                  <code>night buses.csv</code>
                </li>
                <li>...</li>
              </ul>
            </li>
          </ul>
        </li>
        <li>tests/</li>
        <li>Compass.csproj</li>
      </ul>
    ),
  },
} satisfies Meta<typeof FileTree>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Collapsed: Story = {
  ...notInDocs,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Timetables'));
    await expect(canvas.getByText('night buses.csv')).not.toBeVisible();
    await expect(canvas.getByText('Program.cs')).toBeVisible();
  },
};

export const Phone: Story = onPhone;
