import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { readIfPresent } from '../util/files.ts';
import { areCurrent } from './inputs.ts';
import { observeReads } from './observe-reads.ts';

const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'mapdocs-reads-'));
const file = path.join(dir, 'inner/data.txt');
const added = path.join(dir, 'inner/added.txt');

beforeEach(() => {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, 'first');
  fs.rmSync(added, { force: true });
  delete process.env.OBSERVED;
});
afterAll(() => fs.rmSync(dir, { recursive: true }));

async function inputsOf(read) {
  const inputs = {};
  await observeReads(inputs, async () => read());
  return inputs;
}

const edit = () => fs.writeFileSync(file, 'the second');
const add = () => fs.writeFileSync(added, '');
const setVariable = () => Object.assign(process.env, { OBSERVED: '' });

it.each([
  ['readFileSync', () => fs.readFileSync(file), edit],
  ['readFile with a URL', () => fs.promises.readFile(pathToFileURL(file)), edit],
  ['readFile with a buffer as the path', () => promisify(fs.readFile)(Buffer.from(file)), edit],
  ['a stream', () => text(fs.createReadStream(file)), edit],
  ['openSync', () => fs.closeSync(fs.openSync(file, 'r')), edit],
  ['open with a callback', async () => fs.closeSync(await promisify(fs.open)(file)), edit],
  ['a file handle', async () => (await fs.promises.open(file)).close(), edit],
  ['existsSync', () => fs.existsSync(added), add],
  ['a read that fails', () => fs.promises.readFile(added).catch(() => {}), add],
  ['a listing', () => fs.readdirSync(path.dirname(file)), add],
  ['a recursive listing', () => fs.promises.readdir(dir, { recursive: true }), add],
  ['a variable that is not set', () => process.env.OBSERVED, setVariable],
  ['a test for a variable', () => 'OBSERVED' in process.env, setVariable],
])('notices a change to what was read through %s', async (_, read, change) => {
  const inputs = await inputsOf(read);
  expect(areCurrent(inputs)).toBe(true);
  change();
  expect(areCurrent(inputs)).toBe(false);
});

it('follows a whole file by its content, so that a fresh checkout keeps its cache', async () => {
  const inputs = await inputsOf(() => fs.readFileSync(file));
  fs.utimesSync(file, 0, 0);
  expect(areCurrent(inputs)).toBe(true);
});

it.each([
  ['a write', () => fs.writeFileSync(added, Buffer.from('log'))],
  ['what mapdocs reads itself', () => readIfPresent(file)],
  ['a file of a package', () => fs.existsSync(path.join(dir, 'node_modules/a.js'))],
  ['a URL that is no file', () => fs.existsSync(new URL('data:,'))],
])('takes no input from %s', async (_, read) => expect(await inputsOf(read)).toEqual({}));
