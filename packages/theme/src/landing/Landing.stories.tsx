import type { Meta, StoryObj } from '@storybook/react-vite';
import { ButtonRow, CodeBlock, DocPage, FeatureCard, FeatureGrid, InstallCommand } from '../index.ts';
import { LandingHero, LandingSection, SideBySide, SidePane } from '../index.ts';
import { codeLines, onPhone } from '../stories/samples.tsx';

export default {
  title: 'Landing',
  parameters: { layout: 'fullscreen' },
  decorators: [
    (Story) => (
      <DocPage wide>
        <Story />
      </DocPage>
    ),
  ],
} satisfies Meta;

const hero = (
  <LandingHero badge="Version 2.1" title="Trips across town," accent="planned in a millisecond">
    <p>Compass reads a timetable and finds the quickest way between any two stops.</p>
    <ButtonRow>
      <a href="#start">Get started</a>
      <a href="#api">Browse the API</a>
    </ButtonRow>
    <InstallCommand command="dotnet add package Compass" />
  </LandingHero>
);

const panes = (
  <SideBySide>
    <SidePane title="You write">
      <CodeBlock lines={codeLines} />
    </SidePane>
    <SidePane title="You get">
      <CodeBlock>00:24:00</CodeBlock>
    </SidePane>
  </SideBySide>
);

const ICONS = ['arrows', 'bolt', 'book', 'box', 'code', 'database', 'eye', 'layers', 'shield', 'sliders'] as const;

const features = (
  <LandingSection eyebrow="Icons" title="A card for each" description="They wrap to the width of the window.">
    <FeatureGrid columns={4}>
      {ICONS.map((icon) => (
        <FeatureCard key={icon} icon={icon} title={icon}>
          <p>One or two sentences.</p>
        </FeatureCard>
      ))}
    </FeatureGrid>
  </LandingSection>
);

export const Hero: StoryObj = { render: () => hero };
export const Panes: StoryObj = { render: () => panes };
export const Features: StoryObj = { render: () => features };
export const Phone: StoryObj = {
  ...onPhone,
  render: () => (
    <>
      {hero}
      {panes}
      {features}
    </>
  ),
};
