import type { Html, Parent, RootContent } from 'mdast';
import { decodeEntities } from '../source/entities.ts';
import type { Dialect } from './dialect.ts';
import { jsxAttribute, type Marker } from './markers.ts';
import { htmlAttributes, isVoid } from './tags.ts';

const OPTIONAL_END = /^(li|dt|dd|p|tr|td|th|option|thead|tbody)$/;
/** Formatters indent a closing line into the list item above it. */
const PASSES_CLOSERS_ON = /^(paragraph|list|listItem|blockquote)$/;

function fromHtml({ value, position }: Html): Marker {
  const [, slash, name = ''] = /^<(\/?)([\w.-]+)/.exec(value) ?? [];
  const attributes = htmlAttributes(value).map(([key, text]) => jsxAttribute(key, text && decodeEntities(text)));
  const role = slash ? 'close' : /\s\/>$/.test(value) ? 'whole' : 'open';
  return { type: 'marker', name, role, attributes, children: [], isInline: true, position };
}

function settleTag(tag: Marker, { isComponent, isStrict }: Dialect): void {
  if (!isStrict && !isComponent(tag.name) && tag.name === tag.name.toUpperCase()) tag.name = tag.name.toLowerCase();
  if (!isVoid(tag.name)) return;
  // A bare `<input>` or `<source>` is a placeholder.
  if (/^(br|hr|wbr)$/.test(tag.name) || (tag.role === 'open' && tag.attributes.length > 0)) tag.role = 'whole';
}

function findOpener(open: Marker[], closer: Marker): number {
  const { colons, name } = closer;
  if (!colons) return open.findLastIndex((opener) => !opener.colons && opener.name === name);
  const exact = open.findLastIndex((opener) => opener.colons === colons);
  return exact >= 0 ? exact : open.findLastIndex((opener) => opener.colons);
}

/** Only a tag that leads its line may hold the blocks after it. One within a sentence is talked about, not used. */
function leadingMarkers({ children }: Parent): Set<RootContent> {
  const leading = new Set<RootContent>();
  let leads = true;
  for (const child of children) {
    if (child.type === 'marker' && leads) leading.add(child);
    else leads = child.type === 'text' ? /\n\s*$/.test(child.value) || (leads && !child.value.trim()) : leads;
  }
  return leading;
}

/** Most blocks hold none, and need not be rebuilt. */
export const holdsMarkup = ({ children }: Parent): boolean =>
  children.some((child) => /^(marker|html|mdx)/.test(child.type) || ('children' in child && holdsMarkup(child)));

/** Gives each marker that has a partner its `owner`. Returns those whose partner may stand outside `parent`. */
export function matchMarkers(parent: Parent, dialect: Dialect): Marker[] {
  const open: Marker[] = [];
  const openNames = new Set<string>();
  const unopened: Marker[] = [];

  function endWithoutPartner(markers: Marker[], endsTags: boolean): void {
    for (const marker of markers) {
      if (marker.colons || (endsTags && OPTIONAL_END.test(marker.name)))
        Object.assign(marker, { owner: parent, isImplied: true });
    }
  }

  function meet(marker: Marker): void {
    if (marker.role === 'whole') marker.owner = parent;
    else if (marker.role === 'open') {
      open.push(marker);
      openNames.add(marker.colons ? ':' : marker.name);
    } else {
      const key = marker.colons ? ':' : marker.name;
      const index = openNames.has(key) ? findOpener(open, marker) : -1;
      if (index < 0) {
        openNames.delete(key);
        unopened.push(marker);
        return;
      }
      const [opener, ...inner] = open.splice(index);
      opener!.owner = marker.owner = parent;
      endWithoutPartner(inner, !dialect.isStrict);
    }
  }

  parent.children = parent.children.flatMap((child): RootContent[] => {
    if (child.type !== 'html') return [child];
    if (child.value.trimStart().startsWith('<!--')) return [];
    return [/<\/(pre|script|style|textarea)>/.test(child.value) ? child : fromHtml(child)];
  });
  let previous: Marker | undefined;
  for (const child of parent.children) {
    if ('children' in child && holdsMarkup(child)) matchMarkers(child, dialect).forEach(meet);
    if (child.type !== 'marker') continue;
    if (!child.colons) settleTag(child, dialect);
    // JSX may close an element that HTML leaves open, as in `<img src="a.png"></img>`.
    if (child.role === 'close' && isVoid(child.name) && previous?.role === 'whole' && previous.name === child.name) {
      Object.assign(child, { role: 'whole', name: '' });
    }
    meet((previous = child));
  }

  endWithoutPartner(open, false);
  if (!PASSES_CLOSERS_ON.test(parent.type)) return [];
  if (parent.type !== 'paragraph' || open.length === 0) return unopened;
  const leading = leadingMarkers(parent);
  return [...unopened, ...open.filter((marker) => leading.has(marker))];
}
