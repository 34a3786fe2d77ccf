import path from 'node:path';
import { decodeText, hash, linkToken, nearest, type Page, type Plugin } from '@mapdocs/core';
import type { DocsExtension, PageTools } from '@mapdocs/plugin-docs';

const MODULE = `export default ({ imports, React }) => {
  const Bold = ({ children }) => React.createElement('b', null, children);
  return () => {
    const [clicks, setClicks] = React.useState(0);
    return ['Clicks: ' + clicks, { onClick: () => setClicks(clicks + 1) }, Bold, imports[0].UNIT];
  };
};`;

function markReviewed() {
  return (tree: { children: object[] }, file: { data: Record<string, unknown> }) => {
    const tools = file.data.mapdocs as PageTools;
    if (!tools.frontMatter.reviewed) return;
    tree.children.push({ type: 'paragraph', children: [{ type: 'text', value: 'This page was reviewed.' }] });
  };
}

const docsExtension: DocsExtension = {
  files: () => ({ files: [{ path: 'virtual.md', text: '---\nreviewed: true\n---\n\n# A virtual page' }] }),
  remarkPlugins: () => [markReviewed],
};

/** Uses every hook, and every kind of node that a page's body can hold. */
export default function notes(options: { greeting: string }): Plugin {
  return {
    name: 'notes',
    options,
    extensions: { docs: docsExtension },
    routes: (site) => ({
      routes: site.locales.map(({ name: locale }) => ({
        path: site.href('/notes/first', locale),
        locale,
        versionPath: site.href('/', locale),
        layout: 'note',
        props: { colour: 'yellow' },
        title: 'First note',
        source: { file: path.join(site.dir, 'notes/first.txt') },
      })),
      redirects: [{ from: site.href('/notes'), to: site.href('/notes/first') }],
      files: [{ path: 'notes/index.txt', content: 'first' }],
      data: { count: 1 },
    }),
    compile(source, context): Page {
      const signatureFile = path.join(context.site.dir, 'notes/signature.txt');
      const signature = decodeText(context.readFile(signatureFile)!);
      return {
        body: [
          `<h2 id="text">Text</h2><p>${source.text} <a href="${linkToken(0)}">Install</a></p>`,
          { tag: 'button', props: { type: 'button' }, computed: 1, children: [{ value: 0 }] },
          { component: { value: 2 }, inline: true, children: [{ text: signature }] },
          { component: { import: 0, name: 'Ruler' }, children: [{ value: 3 }] },
          { component: 'Stamp', children: ['<p>Stamped</p>'] },
          `<a href="${linkToken(1)}">Signature</a>`,
        ],
        headings: [{ id: 'text', level: 2, text: 'Text' }],
        sections: [{ id: 'text', heading: 'Text', text: source.text }],
        links: [
          { kind: 'file', target: '@site/docs/intro.mdx#install' },
          { kind: 'asset', target: `assets/${hash(signature)}.txt` },
        ],
        imports: [{ specifier: '@notes/ruler' }],
        assets: [{ path: `assets/${hash(signature)}.txt`, file: signatureFile }],
        module: MODULE,
        copies: { md: source.text },
        problems: [],
      };
    },
    digest: (page) => ({ data: page.headings.map(({ id }) => id) }),
    finish(pages, site) {
      const headings = Object.fromEntries(pages.map(({ route, data }) => [route.path, data]));
      return [{ path: 'notes/summary.json', content: JSON.stringify({ headings, mode: site.mode }) }];
    },
    client(site) {
      const own = (name: string) => path.join(site.dir, 'notes', name);
      return {
        provider: own('Provider.tsx'),
        shell: own('Shell.tsx'),
        service: own('service.ts'),
        layouts: { note: own('NoteLayout.tsx') },
        components: { Stamp: { module: own('Stamp.tsx'), mode: 'static' } },
        aliases: { '@notes/ruler': own('Ruler.tsx') },
        styles: [own('notes.css')],
        script: 'document.documentElement.dataset.notes = "ready";',
      };
    },
    clientOptions: ({ locale, data }) => ({ ...options, locale, count: (data.notes as { count: number }).count }),
    commands: {
      'notes find': {
        description: 'Name the note that is meant',
        usage: '<name>',
        run([name = '']) {
          console.log(`Found ${nearest(name, ['first'])}`);
          return [];
        },
      },
    },
  };
}
