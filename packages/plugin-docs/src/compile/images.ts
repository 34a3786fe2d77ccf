import fs from 'node:fs';
import path from 'node:path';
import { threadId } from 'node:worker_threads';
import { hash } from '@mapdocs/core';
import type { Element } from 'hast';
import type { Compilation } from './compilation.ts';
import { addAsset } from './targets.ts';

const WIDTHS = [400, 800, 1200, 1600];
/** An image is at most as wide as the text column. */
const COLUMN = 800;

interface Measured {
  width: number;
  height: number;
  variants: { width: number; name: string; checksum: string }[];
}

function writeWhole(file: string, content: string | Uint8Array): void {
  const temporary = `${file}.${process.pid}-${threadId}`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(temporary, content);
  fs.renameSync(temporary, file);
}

async function measure(bytes: Uint8Array, name: string, folder: string): Promise<Measured> {
  const { default: sharp } = await import('sharp');
  const { autoOrient: size, format, pages = 1 } = await sharp(bytes).metadata();
  const isAnimated = pages > 1 || (format === 'png' && Buffer.from(bytes.subarray(0, 1024)).includes('acTL'));
  const isResizable = /^(png|jpeg|webp|heif|tiff)$/.test(format) && !isAnimated && size.width > WIDTHS[0]!;
  const widths = isResizable ? [...new Set(WIDTHS.map((width) => Math.min(width, size.width)))] : [];
  const variants = [];
  // WebP ends at 16,383 pixels.
  for (const width of (size.height / size.width) * (widths.at(-1) ?? 0) < 16_383 ? widths : []) {
    const content = await sharp(bytes).autoOrient().resize(width).webp({ quality: 85, effort: 2 }).toBuffer();
    const variant = { width, name: `${name}-${width}.webp`, checksum: hash(content) };
    writeWhole(path.join(folder, variant.name), content);
    variants.push(variant);
  }
  return { ...size, variants };
}

function readCached(folder: string): Measured | undefined {
  try {
    const [checksum, json = ''] = fs.readFileSync(path.join(folder, 'index'), 'utf8').split('\n');
    const measured = JSON.parse(json) as Measured;
    const isWhole = measured.variants.every(
      (variant) => hash(fs.readFileSync(path.join(folder, variant.name))) === variant.checksum,
    );
    return isWhole && checksum === hash(json) ? measured : undefined;
  } catch {
    return undefined;
  }
}

async function measureCached(bytes: Uint8Array, name: string, folder: string): Promise<Measured> {
  const cached = readCached(folder);
  if (cached) return cached;
  const measured = await measure(bytes, name, folder);
  const json = JSON.stringify(measured);
  writeWhole(path.join(folder, 'index'), `${hash(json)}\n${json}`);
  return measured;
}

/** Makes an `img` lazy, and gives one of the site's own its dimensions and responsive variants. */
export async function enhanceImage(page: Compilation, { properties, data }: Element): Promise<void> {
  properties.loading ??= 'lazy';
  properties.decoding ??= 'async';
  const file = page.files.get(String(properties.src).replace(/#.*/, ''));
  const bytes = file && page.context.readFile(file);
  if (!file || !bytes) return;

  const { name } = path.parse(file);
  const folder = path.join(page.context.site.cacheDir, 'images', hash(name, bytes));
  let measured: Measured;
  try {
    measured = await measureCached(bytes, name, folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error;
    // sharp does not read these, though browsers do.
    if (!/\.(ico|bmp|svg)$/i.test(file))
      page.warn({ file }, 'This image cannot be decoded, so it is copied as it is.', 'Save it again.');
    return;
  }

  const { width, height, variants } = measured;
  const style =
    String(properties.style ?? '') + (data?.role?.kind === 'element' ? JSON.stringify(data.role.props.style) : '');
  if (/^\d+$/.test(String(properties.width)))
    properties.height ??= Math.round((height * Number(properties.width)) / width);
  else if (/^\d+$/.test(String(properties.height)))
    properties.width ??= Math.round((width * Number(properties.height)) / height);
  else if (!properties.width && !properties.height && !/height/i.test(style))
    Object.assign(properties, { width, height });
  if (variants.length === 0 || properties.srcSet) return;
  const sources = variants.map((variant) => {
    const variantFile = path.join(folder, variant.name);
    return `${addAsset(page, variantFile, page.context.readFile(variantFile)!)} ${variant.width}w`;
  });
  const shown = Math.min(Number(properties.width) || width, COLUMN);
  Object.assign(properties, {
    srcSet: sources.join(', '),
    sizes: properties.sizes ?? `(max-width: ${shown}px) 100vw, ${shown}px`,
  });
}
