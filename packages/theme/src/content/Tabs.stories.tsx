import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { CodeBlock, TabItem, Tabs } from '../index.ts';
import { inProse, notInDocs } from '../stories/helpers.tsx';
import { codeLines } from '../stories/samples.tsx';

const items = (...names: string[]) =>
  names.map((name) => (
    <TabItem key={name} value={name}>
      <p>{`By ${name}`}</p>
    </TabItem>
  ));

const meta = {
  title: 'Content/Tabs',
  component: Tabs,
  decorators: [inProse],
  args: { children: items('Bus', 'Tram', 'Ferry') },
  argTypes: {
    defaultValue: { control: 'select', options: ['Bus', 'Tram', 'Ferry'] },
    queryString: { control: 'text' },
  },
} satisfies Meta<typeof Tabs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: { values: ['Bus', 'Tram', 'Ferry'].map((value) => ({ value, label: value })) },
};

export const Keyboard: Story = {
  ...notInDocs,
  async play({ canvas, globals, userEvent }) {
    const [back, forward] = globals.direction === 'rtl' ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
    await userEvent.tab();
    for (const [key, name] of Object.entries({ [back]: 'Ferry', Home: 'Bus', [forward]: 'Tram', End: 'Ferry' })) {
      await userEvent.keyboard(`{${key}}`);
      await expect(canvas.getByRole('tab', { name, selected: true })).toHaveFocus();
      await expect(canvas.getByRole('tabpanel')).toHaveTextContent(`By ${name}`);
    }
  },
};

export const RightToLeft: Story = {
  globals: { direction: 'rtl' },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowLeft}');
    await expect(canvas.getByRole('tabpanel')).toHaveTextContent('By Tram');
  },
};

/** Tabs with the same `groupId` follow each other, where they have the chosen value. */
export const InStep: Story = {
  render: (args) => (
    <>
      <Tabs {...args} groupId="vehicle" />
      <Tabs groupId="vehicle">{items('Bus', 'Tram')}</Tabs>
    </>
  ),
  async play({ canvas, userEvent }) {
    const chosen = () => canvas.getAllByRole('tab', { selected: true }).map((tab) => tab.textContent);
    await userEvent.click(canvas.getAllByRole('tab', { name: 'Tram' })[0]!);
    await expect(chosen()).toEqual(['Tram', 'Tram']);
    await userEvent.click(canvas.getByRole('tab', { name: 'Ferry' }));
    await expect(chosen()).toEqual(['Ferry', 'Tram']);
  },
};

export const ListedValues: Story = {
  args: {
    defaultValue: 'Bus',
    values: [
      { value: 'Tram', label: 'On rails' },
      { value: 'Bus', label: 'On the road' },
    ],
  },
  play: ({ canvas }) => expect(canvas.getByRole('tabpanel', { name: 'On the road' })).toHaveTextContent('By Bus'),
};

/** The address of this story ends in `?by=Ferry`. */
export const FromTheQuery: Story = {
  args: { queryString: 'by' },
  parameters: { path: '/docs/?by=Ferry' },
  play: ({ canvas }) => expect(canvas.getByRole('tabpanel')).toHaveTextContent('By Ferry'),
};

/** Tabs that hold nothing but code share one frame with it. */
export const Code: Story = {
  args: {
    children: ['Example', 'Generated code'].map((name) => (
      <TabItem key={name} value={name}>
        <CodeBlock lines={codeLines} />
      </TabItem>
    )),
  },
};

/** A site makes these tabs from a fence that is marked `npm2yarn`. */
export const PackageManagers: Story = {
  args: {
    groupId: 'npm2yarn',
    children: Object.entries({ npm: 'npm install', Yarn: 'yarn add', pnpm: 'pnpm add', Bun: 'bun add' }).map(
      ([label, command]) => (
        <TabItem key={label} value={label.toLowerCase()} label={label}>
          <CodeBlock>{`${command} compass`}</CodeBlock>
        </TabItem>
      ),
    ),
  },
};

export const BareTextBesideCode: Story = {
  ...notInDocs,
  args: {
    children: [
      <TabItem key="text" value="Text">
        Ask at the counter.
      </TabItem>,
      <TabItem key="code" value="Code">
        <CodeBlock lines={codeLines} />
      </TabItem>,
    ],
  },
  play: ({ canvas }) => expect(canvas.getByRole('tabpanel')).toHaveStyle({ paddingLeft: '16px' }),
};
