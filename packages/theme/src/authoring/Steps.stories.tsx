import type { Meta, StoryObj } from '@storybook/react-vite';
import { CodeBlock, Steps } from '../index.ts';
import { inProse, onPhone } from '../stories/helpers.tsx';
import { codeLines } from '../stories/samples.tsx';

const meta = {
  title: 'Authoring/Steps',
  component: Steps,
  decorators: [inProse],
  args: {
    children: (
      <ol>
        <li>
          <p>Add the package.</p>
          <CodeBlock>dotnet add package Compass</CodeBlock>
        </li>
        <li>
          <p>Plan a trip.</p>
          <CodeBlock lines={codeLines} />
        </li>
        <li>Run the program.</li>
      </ol>
    ),
  },
} satisfies Meta<typeof Steps>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

/** A list that starts at a later number continues an earlier one. */
export const Continued: Story = {
  args: {
    children: (
      <ol start={9}>
        <li>Pick a stop.</li>
        <li>Pick a time.</li>
      </ol>
    ),
  },
};

export const Phone: Story = onPhone;
