import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Details, Heading, Table } from '../index.ts';
import { inProse, onPhone, table } from '../stories/samples.tsx';

export default { title: 'Content/Prose', decorators: [inProse] } satisfies Meta;

export const Headings: StoryObj = {
  render: () => (
    <>
      {[2, 3, 4, 5, 6].map((level) => (
        <Heading key={level} level={level} id={`level-${level}`} text={`Level ${level}`} />
      ))}
    </>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Link to Level 2' })).toBeVisible();
    await expect(canvas.getByRole('heading', { name: 'Level 2' })).toHaveAttribute('id', 'level-2');
  },
};

export const Text: StoryObj = {
  render: () => (
    <>
      <p>
        Press <kbd>Enter</kbd> to <mark>plan</mark> a <strong>trip</strong> with <code>Find</code>.
      </p>
      <blockquote>
        <p>The shortest way is not always the quickest.</p>
      </blockquote>
      <ol>
        <li>Pick a stop.</li>
        <li>Pick a time.</li>
      </ol>
      <hr />
      <dl className="md-facts">
        <dt>Namespace</dt>
        <dd>
          <code>Compass.Trips</code>
        </dd>
        <dt>Severity</dt>
        <dd>
          {['info', 'success', 'warning', 'danger'].map((tone) => (
            <span key={tone} className="md-badge" data-tone={tone}>
              {tone}
            </span>
          ))}
        </dd>
      </dl>
    </>
  ),
};

export const ScrollingTable: StoryObj = { ...onPhone, render: () => <Table>{table}</Table> };

export const Disclosure: StoryObj = {
  render: () => (
    <Details summary="Why two changes?">
      <p>Most trips need no more.</p>
    </Details>
  ),
  async play({ canvas, userEvent }) {
    await expect(canvas.getByText(/Most trips/)).not.toBeVisible();
    await userEvent.click(canvas.getByText('Why two changes?'));
    await expect(canvas.getByText(/Most trips/)).toBeVisible();
  },
};
