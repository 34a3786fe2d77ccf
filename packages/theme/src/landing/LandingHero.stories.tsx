import type { Meta, StoryObj } from '@storybook/react-vite';
import { ButtonRow, InstallCommand, LandingHero } from '../index.ts';
import { onLandingPage, onPhone } from '../stories/helpers.tsx';

const meta = {
  title: 'Landing/LandingHero',
  component: LandingHero,
  decorators: [onLandingPage],
  parameters: { layout: 'fullscreen' },
  args: {
    badge: 'Version 2.1',
    title: 'Trips across town,',
    accent: 'planned in a millisecond',
    children: (
      <>
        <p>Compass reads a timetable and finds the quickest way between any two stops.</p>
        <ButtonRow>
          <a href="#start">Get started</a>
          <a href="#api">Browse the API</a>
        </ButtonRow>
        <InstallCommand command="dotnet add package Compass" />
      </>
    ),
  },
} satisfies Meta<typeof LandingHero>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Phone: Story = onPhone;
