import fs from 'node:fs';
import { expect, it } from 'vitest';

const read = (file: string) => fs.readFileSync(new URL(file, import.meta.url), 'utf8');

// Each line is a released route and the ids of its headings. Other sites link to them, so the list only grows.
const RELEASED = read('released-anchors.txt')
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(' '));

it.each(['', '/de'])('keeps every released anchor of the Mapperly site under "%s/"', (locale) => {
  const lost = RELEASED.flatMap(([route, ...ids]) => {
    const html = read(`../../sites/mapper-docs/build${locale}${route}index.html`);
    return ids.filter((id) => !html.includes(` id="${id}"`)).map((id) => `${route}#${id}`);
  });
  expect(lost).toEqual([]);
});
