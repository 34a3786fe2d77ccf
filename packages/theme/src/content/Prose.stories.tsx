import type { Meta, StoryObj } from '@storybook/react-vite';
import { inProse } from '../stories/helpers.tsx';

/**
 * Plain HTML gets the look of Markdown within the class `md-prose`, which `DocPage` sets. The class `md-facts` makes a
 * grid of a `dl`, and `md-badge` a short label of a `span`.
 */
const meta = { title: 'Content/Prose', decorators: [inProse] } satisfies Meta;
export default meta;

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
