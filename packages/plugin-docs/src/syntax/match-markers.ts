import type { Parent, RootContent } from 'mdast';
import type { Dialect } from './dialect.ts';
import type { Marker } from './nodes.ts';
import { endedBy, isVoid } from './tags.ts';

/** Formatters indent a closing line into the list item above it. */
const PASSES_CLOSERS_ON = /^(paragraph|list|listItem|blockquote)$/;

/** Marks a tag such as `<br>` or `<img>` as whole, where it is meant as an element. */
function markVoidTag(tag: Marker, previous?: Marker): void {
  // JSX may close an element that HTML leaves open, as in `<img src="a.png"></img>`.
  const isSecondHalf = tag.role === 'close' && previous?.role === 'whole' && previous.name === tag.name;
  // A bare `<input>` or `<source>` is a placeholder.
  const isElement = /^(br|hr|wbr)$/.test(tag.name) || (tag.role === 'open' && tag.attributes.length > 0);
  if (isElement) tag.role = 'whole';
  else if (isSecondHalf) Object.assign(tag, { role: 'whole', name: '' });
}

function findOpener(open: Marker[], { colons, name }: Marker): number {
  if (!colons) return open.findLastIndex((opener) => opener.name === name);
  const exact = open.findLastIndex((opener) => opener.colons === colons);
  return exact >= 0 ? exact : open.length - 1;
}

/** Only a tag that leads its line may hold the blocks after it. One within a sentence is talked about, not used. */
function leadingMarkers({ children }: Parent): Set<RootContent> {
  const leading = new Set<RootContent>();
  let leads = true;
  for (const child of children) {
    if (child.type === 'text') leads = /\n\s*$/.test(child.value) || (leads && !child.value.trim());
    // In `<tr><td>a<td>b`, the second cell is used as much as the first.
    else if (child.type === 'marker' && (leads || endedBy(child.name))) leading.add(child);
  }
  return leading;
}

/** Most blocks hold no marker, and need not be rebuilt. */
export const holdsMarkers = (node: RootContent): node is RootContent & Parent =>
  'children' in node && node.children.some((child) => child.type === 'marker' || holdsMarkers(child));

/**
 * Gives each marker that has a partner its `owner`. Returns those whose partner may stand outside `parent`. The markers
 * are either all tags or all `:::` lines.
 */
export function matchMarkers(parent: Parent, dialect: Dialect): Marker[] {
  const open: Marker[] = [];
  const unopened: Marker[] = [];
  /** This spares a search through `open` for each of many closing tags that close nothing. */
  const mayBeOpen = new Set<string>();

  function closeImplicitly(marker: Marker): void {
    marker.owner = parent;
    marker.isImplied = true;
  }

  function close(closer: Marker): void {
    const index = closer.colons || mayBeOpen.has(closer.name) ? findOpener(open, closer) : -1;
    const [opener, ...inner] = index < 0 ? [] : open.splice(index);
    if (!opener) {
      mayBeOpen.delete(closer.name);
      unopened.push(closer);
      return;
    }
    opener.owner = parent;
    closer.owner = parent;
    inner.filter(({ colons, name }) => colons || (!dialect.isStrict && endedBy(name))).forEach(closeImplicitly);
  }

  function match(marker: Marker): void {
    if (marker.role === 'whole') marker.owner = parent;
    else if (marker.role === 'close') close(marker);
    else {
      open.push(marker);
      mayBeOpen.add(marker.name);
    }
  }

  let previous: Marker | undefined;
  for (const child of parent.children) {
    if (holdsMarkers(child)) matchMarkers(child, dialect).forEach(match);
    if (child.type !== 'marker') continue;
    if (!child.colons) child.name = dialect.normalName(child.name);
    if (!child.colons && isVoid(child.name)) markVoidTag(child, previous);
    match(child);
    previous = child;
  }

  open.filter(({ colons }) => colons).forEach(closeImplicitly);
  if (!PASSES_CLOSERS_ON.test(parent.type)) return [];
  if (parent.type !== 'paragraph') return unopened;
  const leading = leadingMarkers(parent);
  return [...unopened, ...open.filter((marker) => leading.has(marker))];
}
