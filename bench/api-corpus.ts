// Pages like those that tools generate from an API's schema: MDX of about 12 kB, with some 200 elements and 3 tables.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createRandom, createWriter, type Writer } from './corpus-words.ts';

const PAGES_PER_FOLDER = 25;
const OPERATIONS_PER_PAGE = 3;
const FIELDS_PER_OPERATION = 10;

const IMPORTS = `import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';
import Method from '@site/src/Method';`;

const METHOD = `export default ({ verb, path }) => <p><b>{verb}</b> <code>{path}</code></p>;\n`;

const typeOf = ({ random, name }: Writer): string => random.pick(['string', 'integer', 'boolean', name()]);

function writeField(writer: Writer): string {
  const { random, term, sentence } = writer;
  const note = random.chance(0.3) ? 'style={{ fontWeight: 600 }}>required' : 'className="optional">optional';
  return [
    '<li className="field">',
    `<div><code>${term()}</code> <span className="type">${typeOf(writer)}</span> <small ${note}</small></div>`,
    `<div>\n\n${sentence()}\n\n</div>`,
    '</li>',
  ].join('\n');
}

function writeOperation(writer: Writer): string {
  const { random, heading, term, sentence, phrase } = writer;
  const rows = random.several(5, 7, () => `| \`${term()}\` | ${typeOf(writer)} | ${phrase(7)} |`);
  const tabs = ['200', '400'].map((status) => {
    const example = JSON.stringify(Object.fromEntries(random.several(3, 5, () => [term(), phrase(2)])), null, 2);
    return `<TabItem value="${status}">\n\n\`\`\`json\n${example}\n\`\`\`\n\n</TabItem>`;
  });
  const fields = random.several(FIELDS_PER_OPERATION, FIELDS_PER_OPERATION, () => writeField(writer));
  return [
    `## ${heading(3)}`,
    `<Method verb={"${random.pick(['GET', 'POST', 'PUT'])}"} path={"/${term()}/${term()}"} />`,
    random.several(3, 4, sentence).join(' '),
    ['| Parameter | Type | Meaning |', '| --- | --- | --- |', ...rows].join('\n'),
    `<details open={true}>\n<summary>Request body</summary>\n<ul>\n${fields.join('\n')}\n</ul>\n</details>`,
    `<Tabs groupId="status">\n${tabs.join('\n')}\n</Tabs>`,
  ].join('\n\n');
}

/** Writes pages into a site until they hold so many bytes. */
export function writeApiCorpus(siteDir: string, bytes: number): void {
  const writer = createWriter(createRandom(1));
  const write = (name: string, text: string) => {
    mkdirSync(path.dirname(path.join(siteDir, name)), { recursive: true });
    writeFileSync(path.join(siteDir, name), text);
  };
  write('src/Method.jsx', METHOD);
  for (let index = 0, written = 0; written < bytes; index++) {
    const operations = Array.from({ length: OPERATIONS_PER_PAGE }, () => writeOperation(writer));
    const text = `${[`---\ntitle: ${writer.heading(2)}\n---`, IMPORTS, writer.sentence(), ...operations].join('\n\n')}\n`;
    write(`docs/api-${Math.floor(index / PAGES_PER_FOLDER)}/page-${index}.mdx`, text);
    written += text.length;
  }
}
