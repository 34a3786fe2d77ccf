import type { SourcePage } from '@mapdocs/search';

export const pages: SourcePage[] = [
  {
    url: '/',
    title: 'Introduction',
    text: 'Kettle is a made-up library that boils water.',
  },
  {
    url: '/boiling',
    title: 'Boiling',
    sections: [
      { id: 'temperature', heading: 'Set the temperature', text: 'Green tea is best at 80 degrees.' },
      { id: 'timer', heading: 'Keep it warm', text: 'Pass KeepWarmOptions to hold the heat for an hour.' },
    ],
  },
  { url: '/descaling', title: 'Descaling', text: 'Hard water leaves limescale, which citric acid removes.' },
];
