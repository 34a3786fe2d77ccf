import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../src/**/*.stories.tsx'],
  addons: ['@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) => ({
    ...vite,
    // From its source, so that Storybook opens in a fresh clone with nothing built.
    resolve: {
      ...vite.resolve,
      alias: { '@mapdocs/search/react': fileURLToPath(new URL('../../search/src/react/index.ts', import.meta.url)) },
    },
  }),
};

export default config;
