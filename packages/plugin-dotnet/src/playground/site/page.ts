import { linkToken, type Link, type Page } from '@mapdocs/core';
import type { PageProps } from '../shared/page-props.ts';

/** The source is the page's props as JSON, with file links for the rules. Core resolves those, in each locale. */
export function compilePage(text: string): Page {
  const props = JSON.parse(text) as PageProps;
  const links = Object.values(props.rules).map((target): Link => ({ kind: 'file', target }));
  const rules = Object.fromEntries(Object.keys(props.rules).map((id, index) => [id, linkToken(index)]));
  return {
    body: [{ component: 'PlaygroundPage', props: { ...props, rules } }],
    description: props.lead,
    headings: [],
    sections: [{ id: '', heading: '', text: props.lead }],
    links,
    imports: [],
    problems: [],
  };
}
