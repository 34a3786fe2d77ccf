import { Admonition, CodeBlock, DocPage, Heading, TabItem, Tabs } from '@mapdocs/theme';
import type { ReactNode } from 'react';

const install = { level: 2, id: 'install', text: 'Install' };
const boil = { level: 2, id: 'boil', text: 'Boil some water' };

export const pages: { href: string; label: string; content: ReactNode }[] = [
  {
    href: '/',
    label: 'Introduction',
    content: (
      <DocPage title="Introduction" headings={[install, boil]} next={{ label: 'Descaling', href: '/descaling' }}>
        <p>Kettle is a made-up library that boils water.</p>
        <Heading {...install} />
        <Tabs groupId="package-manager">
          <TabItem value="npm">
            <CodeBlock>npm install kettle</CodeBlock>
          </TabItem>
          <TabItem value="pnpm">
            <CodeBlock>pnpm add kettle</CodeBlock>
          </TabItem>
        </Tabs>
        <Heading {...boil} />
        <CodeBlock title="tea.ts" highlighted={[2]}>
          {'const kettle = new Kettle();\nawait kettle.boil();'}
        </CodeBlock>
      </DocPage>
    ),
  },
  {
    href: '/descaling',
    label: 'Descaling',
    content: (
      <DocPage title="Descaling" previous={{ label: 'Introduction', href: '/' }}>
        <p>Hard water leaves limescale, which citric acid removes.</p>
        <Admonition type="tip">Rinse twice afterwards.</Admonition>
      </DocPage>
    ),
  },
];
