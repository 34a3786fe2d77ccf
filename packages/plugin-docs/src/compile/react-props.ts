import type { Json, JsonObject } from '@mapdocs/core';
import type { Properties } from 'hast';
import { find, hastToReact, html, svg, type Info } from 'property-information';
import styleToJs from 'style-to-js';
import { isObject } from '../script/constants.ts';

function styleObject(css: string): JsonObject {
  try {
    return styleToJs(css, { reactCompat: true });
  } catch {
    // A browser ignores a broken style too.
    return {};
  }
}

function attributeInfo(name: string): Info {
  const inHtml = find(html, name);
  return inHtml.defined ? inHtml : find(svg, name);
}

/** Splits a tag's props into HTML properties and the `rest`, which only React can write. */
export function toProperties(props: Record<string, unknown>): { properties: Properties; rest?: JsonObject } {
  const properties: Properties = {};
  let rest: JsonObject | undefined;
  for (const [name, given] of Object.entries(props)) {
    // An author may write `require('./a.png')` without its `.default`.
    const value = /^(src|href|poster)$/.test(name) && isObject(given) ? given.default : given;
    const info = attributeInfo(name);
    // For React, `aria-hidden={true}` and `draggable={false}` are words, and not the presence of an attribute.
    const isWord = typeof value === 'boolean' && (info.booleanish || /^(aria|data)-/.test(name));
    if (isObject(value) || /^default[A-Z]/.test(name)) rest = { ...rest, [name]: value as JsonObject };
    else if (name === 'key') continue;
    else if (value === '' && info.boolean) properties[info.property] = true;
    else properties[info.defined ? info.property : name] = isWord ? String(value) : (value as string);
  }
  return { properties, rest };
}

/** Gives an element's properties in React's spelling. */
export function toReactProps(properties: Properties): JsonObject {
  const entries = Object.entries(properties).flatMap(([name, value]): [string, Json][] => {
    if (value == null || value === false) return [];
    if (name === 'style') return [[name, styleObject(String(value))]];
    const info = attributeInfo(name);
    const key = info.space ? (hastToReact[info.property] ?? info.property) : info.attribute;
    return [[key, Array.isArray(value) ? value.join(info.commaSeparated ? ', ' : ' ') : value]];
  });
  return Object.fromEntries(entries);
}
