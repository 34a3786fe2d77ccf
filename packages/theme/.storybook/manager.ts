import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'mapdocs theme' }),
  // This leaves a window of 1280 px enough room for the theme's wide layout, which starts at 997 px.
  layout: { navSize: 250 },
});
