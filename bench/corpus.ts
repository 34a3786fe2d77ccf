// A seeded documentation site of any size. `tsx bench/corpus.ts PAGES FOLDER` writes it as Markdown.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { capitalise, createRandom, createWriter, type Writer } from './corpus-words.ts';

export interface CorpusSection {
  id: string;
  heading: string;
  text: string;
  code?: string;
}

export interface CorpusPage {
  /** The file's path in the docs folder, without `.md`. */
  id: string;
  url: string;
  title: string;
  breadcrumbs: string[];
  description: string;
  text: string;
  sections: CorpusSection[];
  /** A word that no other page has. */
  marker: string;
  markdown: string;
}

const PAGES_PER_FOLDER = 25;
const FOLDERS_PER_AREA = 12;

const slug = (text: string): string => text.toLowerCase().replaceAll(' ', '-');

function writeCode({ random, name, term }: Writer): string {
  const members = random.several(2, 6, () =>
    random.chance(0.6)
      ? `    public ${random.pick(['int', 'string', 'bool', `List<${name()}>`])} ${name()} { get; set; }`
      : `    public ${name()} ${name()}(string ${term()}) => new("${term()}", ${random.between(0, 99)});`,
  );
  return [`[${name()}]`, `public partial class ${name()}`, '{', ...members, '}'].join('\n');
}

/** A section's blocks, each as plain text and as Markdown. */
function writeBlocks({ random, sentence, name, phrase }: Writer): [text: string, markdown: string][] {
  return random.several(1, 2, (): [string, string] => {
    if (random.chance(0.12)) {
      const items = random.several(3, 5, sentence);
      return [items.join(' '), items.map((item) => `- ${item}`).join('\n')];
    }
    if (random.chance(0.08)) {
      const rows = random.several(2, 5, () => [name(), phrase(6)]);
      const lines = rows.map(([option, meaning]) => `| \`${option}\` | ${meaning} |`);
      return [rows.flat().join(' '), ['| Option | Meaning |', '| --- | --- |', ...lines].join('\n')];
    }
    const text = random.several(2, 3, sentence).join(' ');
    const markdown = text.replace(/\b[A-Z][a-z]+[A-Z]\w+/g, '`$&`');
    return [
      text,
      random.chance(0.12) ? `:::${random.pick(['note', 'tip', 'warning'])}\n\n${markdown}\n\n:::` : markdown,
    ];
  });
}

/** Pages of about 3 kB, with headings, lists, tables, admonitions, code and links, one at a time. */
export function* generateCorpus(count: number, seed = 1): Generator<CorpusPage> {
  const writer = createWriter(createRandom(seed));
  const { random, heading, sentence } = writer;
  const breadcrumbs = ['', ''];
  const places = Array.from({ length: count }, (_, index) => {
    const folder = Math.floor(index / PAGES_PER_FOLDER);
    if (index % (PAGES_PER_FOLDER * FOLDERS_PER_AREA) === 0)
      breadcrumbs[0] = `${heading(1)} ${folder / FOLDERS_PER_AREA}`;
    if (index % PAGES_PER_FOLDER === 0) breadcrumbs[1] = `${heading(2)} ${folder}`;
    const title = heading(random.between(2, 4));
    return { id: [...breadcrumbs, `${title} ${index}`].map(slug).join('/'), title, breadcrumbs: [...breadcrumbs] };
  });

  for (const [index, place] of places.entries()) {
    const marker = `zq${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)}xj`;
    const description = sentence();
    const text = `${sentence()} It is known as ${marker}. ${sentence()}`;
    const links = random.several(2, 4, () => random.pick(places)).map(({ id, title }) => `[${title}](../../${id}.md)`);
    const parts = [
      `---\ntitle: "${place.title}"\ndescription: "${description}"\n---`,
      text,
      `See ${links.join(', ')}.`,
    ];
    const sections = [...new Set(random.several(3, 7, () => heading(random.between(1, 4))))].map((title, at) => {
      const blocks = writeBlocks(writer);
      const code = random.chance(0.45) ? writeCode(writer) : undefined;
      parts.push(
        `${at > 0 && random.chance(0.3) ? '###' : '##'} ${capitalise(title)}`,
        ...blocks.map((block) => block[1]),
      );
      if (code) parts.push(`\`\`\`csharp\n${code}\n\`\`\``);
      return { id: slug(title), heading: title, text: blocks.map((block) => block[0]).join(' '), code };
    });
    yield {
      ...place,
      url: `/docs/${place.id}/`,
      description,
      text,
      sections,
      marker,
      markdown: `${parts.join('\n\n')}\n`,
    };
  }
}

/** Writes the pages into a docs folder, and returns their files. */
export function writeCorpus(folder: string, count: number, seed?: number): string[] {
  return Array.from(generateCorpus(count, seed), ({ id, markdown }) => {
    const file = path.join(folder, `${id}.md`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, markdown);
    return file;
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [pages, folder] = process.argv.slice(2);
  if (!folder || !(Number(pages) > 0)) {
    console.error('Usage: tsx bench/corpus.ts PAGES FOLDER');
    process.exit(2);
  }
  console.log(`Wrote ${writeCorpus(folder, Number(pages)).length} pages to ${folder}`);
}
