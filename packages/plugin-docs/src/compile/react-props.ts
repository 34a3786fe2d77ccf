import type { Json, JsonObject } from '@mapdocs/core';
import type { Properties } from 'hast';
import { find, hastToReact, html, svg } from 'property-information';
import styleToJs from 'style-to-js';

function styleObject(css: string): JsonObject {
  try {
    return styleToJs(css, { reactCompat: true });
  } catch {
    // A browser ignores a broken style too.
    return {};
  }
}

/** An element's properties in React's spelling. */
export function toReactProps(properties: Properties): JsonObject {
  const entries = Object.entries(properties).flatMap(([name, value]): [string, Json][] => {
    if (value == null || value === false) return [];
    if (name === 'style') return [[name, styleObject(String(value))]];
    const inHtml = find(html, name);
    const info = inHtml.defined ? inHtml : find(svg, name);
    const key = info.space ? (hastToReact[info.property] ?? info.property) : info.attribute;
    return [[key, Array.isArray(value) ? value.join(info.commaSeparated ? ', ' : ' ') : value]];
  });
  return Object.fromEntries(entries);
}
