import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { CodeBlock, TabItem, Tabs } from '../index.ts';
import { codeLines, inProse } from '../stories/samples.tsx';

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
} satisfies Meta<typeof Tabs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Keyboard: Story = {
  globals: { direction: 'ltr' },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    for (const [key, name] of Object.entries({ ArrowLeft: 'Ferry', Home: 'Bus', ArrowRight: 'Tram', End: 'Ferry' })) {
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

export const InStep: Story = {
  render: () => (
    <>
      <Tabs groupId="vehicle">{items('Bus', 'Tram', 'Ferry')}</Tabs>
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

export const FromTheQuery: Story = {
  args: { queryString: 'by' },
  parameters: { path: '/docs/?by=Ferry' },
  play: ({ canvas }) => expect(canvas.getByRole('tabpanel')).toHaveTextContent('By Ferry'),
};

export const Code: Story = {
  args: {
    children: ['Example', 'Generated code'].map((name) => (
      <TabItem key={name} value={name}>
        <CodeBlock lines={codeLines} />
      </TabItem>
    )),
  },
};

export const BareTextBesideCode: Story = {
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
