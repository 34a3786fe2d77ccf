import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { TableOfContents } from '../index.ts';
import { onPhone } from '../stories/helpers.tsx';
import { headings } from '../stories/samples.tsx';

const meta = {
  title: 'Page/TableOfContents',
  component: TableOfContents,
  parameters: { layout: 'fullscreen' },
  args: { headings },
  decorators: [
    (Story, { viewMode }) => (
      <div className="md-doc">
        <Story />
        <div className="md-column">
          {headings.map(({ id, text }) => (
            <h2 key={id} id={id} style={{ height: viewMode === 'docs' ? '3rem' : '90vh' }}>
              {text}
            </h2>
          ))}
        </div>
      </div>
    ),
  ],
} satisfies Meta<typeof TableOfContents>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FollowsTheReader: Story = {
  async play({ canvasElement }) {
    document.getElementById('limits')!.scrollIntoView();
    await waitFor(() => expect(canvasElement.querySelector('[aria-current=location]')).toHaveTextContent('Limits'));
  },
};

export const OpenOnAPhone: Story = {
  ...onPhone,
  async play({ canvasElement, userEvent }) {
    const bar = canvasElement.querySelector('details')!;
    await userEvent.click(bar.querySelector('summary')!);
    await expect(within(bar).getByRole('link', { name: 'Options' })).toBeVisible();
  },
};
