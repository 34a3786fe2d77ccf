import type { ComponentNode, Section } from '@mapdocs/core';
import type { Parent, Root } from 'hast';
import { textOf } from './roles.ts';

const INLINE = /^(a|abbr|b|code|del|em|i|ins|kbd|mark|s|small|span|strong|sub|u|var)$/;

export const oneLine = (text: string): string =>
  text
    .replace(/\uFDD0\d+\uFDD1/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();

/** The props that a component shows as text. */
function shownProps({ component, props = {} }: Pick<ComponentNode, 'component' | 'props'>): unknown[] {
  if (component === 'Theme/Badge') return [props.text];
  if (component === 'Theme/LinkCard') return [props.title, props.description];
  return [props.title, props.summary];
}

/** The page's plain text, heading by heading. */
export function sectionsOf(tree: Root): Section[] {
  let section: Section = { id: '', heading: '', text: '' };
  const sections = [section];

  function read(parent: Parent): void {
    for (const node of parent.children) {
      if (node.data?.isHidden) continue;
      if (node.type === 'text') section.text += node.value;
      if (
        node.type !== 'element' ||
        /^(script|style|title)$/.test(node.tagName) ||
        node.properties.id === 'footnote-label' ||
        node.properties.dataSearch === 'false'
      )
        continue;
      const role = node.data?.role;
      if (role?.kind === 'heading') {
        section = { id: String(node.properties.id), heading: oneLine(textOf(node)), text: '' };
        sections.push(section);
      } else if (role?.kind === 'code') {
        if (role.searchText) section.code = section.code ? `${section.code}\n${role.searchText}` : role.searchText;
      } else if (!('dataFootnoteBackref' in node.properties || 'dataFootnoteRef' in node.properties)) {
        const gap = INLINE.test(node.tagName) ? '' : ' ';
        const labels = role?.kind === 'component' ? shownProps(role) : [];
        section.text += gap + labels.map((label) => (typeof label === 'string' ? `${label} ` : '')).join('');
        read(node);
        section.text += gap;
      }
    }
  }
  read(tree);
  return sections.map((one) => ({ ...one, text: oneLine(one.text) }));
}
