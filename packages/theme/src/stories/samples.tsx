// The made-up site that the stories show.
import type { ReactNode } from 'react';
import type { TocHeading } from '../doc/headings.tsx';
import { Admonition, CodeBlock, Heading, TabItem, Table, Tabs } from '../index.ts';
import type { FooterProps, NavbarProps, SearchSetup, SidebarItem } from '../index.ts';

const mark = (colour: string): string =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 28 28"><path d="M14 2 25 26 14 20 3 26z" fill="${colour}"/></svg>`,
  )}`;

export const logo = { src: mark('#0a6e66'), srcDark: mark('#5fd4c4') };

export const navbar: NavbarProps = {
  title: 'Compass',
  logo,
  items: [
    { label: 'Guides', href: '/docs' },
    { label: 'API', href: '/api' },
    {
      type: 'dropdown',
      label: '2.1',
      purpose: 'Version',
      position: 'right',
      items: [
        { label: '2.1', href: '/docs', active: true },
        { label: '1.4', href: '/docs/1.4' },
      ],
    },
    {
      type: 'dropdown',
      label: 'English',
      purpose: 'Language',
      icon: 'language',
      position: 'right',
      items: [
        { label: 'English', href: '/', lang: 'en', active: true },
        { label: 'Deutsch', href: '/de', lang: 'de' },
      ],
    },
    { icon: 'repository', ariaLabel: 'Repository', href: 'https://example.com/compass', position: 'right' },
  ],
};

export const link = (label: string, path: string) => ({ type: 'link', label, href: `/docs/${path}` }) as const;

export const sidebar: SidebarItem[] = [
  link('Introduction', 'intro'),
  {
    type: 'category',
    label: 'Trips',
    href: '/docs/trips',
    items: [link('Stops', 'trips/stops'), link('Planning a trip', 'trips/planning'), link('Fares', 'trips/fares')],
  },
  { type: 'category', label: 'Maps', items: [link('Tiles', 'maps/tiles'), link('Layers', 'maps/layers')] },
  { type: 'category', label: 'Help', collapsible: false, items: [link('Questions', 'faq')] },
];

export const footer: FooterProps = {
  groups: ['Docs', 'Community', 'More', 'Legal'].map((title) => ({
    title,
    items: ['overview', 'details'].map((name) => ({ label: `${title} ${name}`, href: `/${title}/${name}` })),
  })),
  logo,
  copyright: '© Compass. Built with <a href="https://example.com">mapdocs</a>.',
};

export const search: SearchSetup = {
  pagePath: '/search',
  baseUrl: '/',
  versionPath: '/',
  client: {
    fetchIndexes: async () => {},
    search: async (_version, _context, query) => ({
      hits: ['Planning a trip', 'Stops', 'Fares']
        .filter((title) => title.toLowerCase().includes(query.toLowerCase().slice(0, 4)))
        .map((t) => ({ type: 'Title', document: { u: `/docs/${t}`, t, b: ['Trips'] }, snippet: '', terms: [] })),
    }),
  },
};

const token = (kind: string, text: string): string => `<span class="tok-${kind}">${text}</span>`;

export const codeLines = [
  token('comment', '// The quickest way across town.'),
  `${token('keyword', 'var')} planner ${token('operator', '=')} ${token('keyword', 'new')} ${token('type', 'Planner')}(map);`,
  `${token('keyword', 'var')} trip ${token('operator', '=')} planner.${token('function', 'Find')}(${token('string', '"Harbour"')}, changes: ${token('number', '2')});`,
  `${token('type', 'Console')}.${token('function', 'WriteLine')}(trip.${token('property', 'Duration')});`,
];

export const headings: TocHeading[] = [
  { id: 'install', level: 2, text: 'Install' },
  { id: 'find', level: 2, text: 'Call Find', html: 'Call <code>Find</code>' },
  { id: 'limits', level: 3, text: 'Limits' },
  { id: 'options', level: 2, text: 'Options' },
];

export const table = (
  <table>
    <thead>
      <tr>
        <th>Option</th>
        <th>Default</th>
        <th>Effect</th>
      </tr>
    </thead>
    <tbody>
      {[
        ['changes', '3', 'How often a traveller may change lines.'],
        ['stepFree', 'false', 'Leaves out stops that have only stairs.'],
      ].map(([name, value, effect]) => (
        <tr key={name}>
          <td>
            <code>{name}</code>
          </td>
          <td>{value}</td>
          <td>{effect}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

export function Article(): ReactNode {
  return (
    <>
      <p>
        A <code>Planner</code> finds the quickest way between two <a href="#options">stops</a>. It reads the timetable
        once, so <strong>keep one</strong> for as long as the map stays the same.
      </p>
      <Heading {...headings[0]!} />
      <Tabs groupId="tool">
        <TabItem value="cli" label="Command line">
          <CodeBlock>dotnet add package Compass</CodeBlock>
        </TabItem>
        <TabItem value="project" label="Project file">
          <CodeBlock>{'<PackageReference Include="Compass" />'}</CodeBlock>
        </TabItem>
      </Tabs>
      <Heading {...headings[1]!} />
      <CodeBlock title="Program.cs" lines={codeLines} highlighted={[3]} />
      <Heading {...headings[2]!} />
      <Admonition type="tip">
        <p>Fewer changes make the search faster.</p>
      </Admonition>
      <ul>
        <li>A trip stays within one map.</li>
        <li>It lasts a day at most.</li>
      </ul>
      <Heading {...headings[3]!} />
      <Table>{table}</Table>
    </>
  );
}
