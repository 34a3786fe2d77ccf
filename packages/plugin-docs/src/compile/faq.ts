import type { Section } from '@mapdocs/core';
import type { Element, ElementContent, Root } from 'hast';
import type { PageContext } from './context.ts';
import { element, elementsOf, textOf } from './roles.ts';
import { oneLine, sectionsOf } from './sections.ts';

interface Question {
  name: string;
  answer: Section[];
}

/** A quote, a bracket or an emoji may follow the question mark. */
const QUESTION = /[?？؟][^\p{L}\p{N}]*$/u;

const isSummary = (node: ElementContent): node is Element => node.type === 'element' && node.tagName === 'summary';

/** A `<details>`, or a component such as `<Details>`, asks in its `<summary>` or in its prop of that name. */
function inDetails({ children, data }: Element): Question | undefined {
  const summary = children.find(isSummary);
  const prop = data?.role?.kind === 'component' ? data.role.props?.summary : undefined;
  const name = summary ? textOf(summary) : prop;
  if (typeof name !== 'string') return undefined;
  const answer = sectionsOf({ type: 'root', children: children.filter((child) => child !== summary) });
  return { name: oneLine(name), answer };
}

/** A heading's answer goes on through its subheadings. `headings` has the element of each of the `sections`. */
function underHeading(index: number, headings: Element[], sections: Section[]): Question {
  const { tagName } = headings[index]!;
  const end = headings.findIndex((other, position) => position > index && other.tagName <= tagName);
  const [own, ...below] = sections.slice(index, end < 0 ? undefined : end) as [Section, ...Section[]];
  return { name: own.heading, answer: [{ ...own, heading: '' }, ...below] };
}

function findQuestions(tree: Root, all: Section[]): Question[] {
  const elements = elementsOf(tree).filter(({ data }) => !data?.isHidden);
  const sections = all.filter(({ id }) => id);
  const ids = new Set(sections.map(({ id }) => id));
  const headings = elements.filter(
    ({ data, properties }) => data?.role?.kind === 'heading' && ids.has(String(properties.id)),
  );
  const inSummaries = new Set(elements.filter(isSummary).flatMap(elementsOf));
  return elements.flatMap((node) => {
    const index = inSummaries.has(node) ? -1 : headings.indexOf(node);
    return (index < 0 ? inDetails(node) : underHeading(index, headings, sections)) ?? [];
  });
}

/** Code counts only where it is all that a section says. */
const answerText = (answer: Section[]): string =>
  answer.flatMap(({ heading, text, code }) => [heading, text || code].filter(Boolean)).join(' ');

/** Adds `FAQPage` data for search engines: each heading or summary that ends in a question mark, with its answer. */
export function addFaqData(tree: Root, sections: Section[], page: PageContext): void {
  const mainEntity = findQuestions(tree, sections).flatMap(({ name, answer }) => {
    const text = QUESTION.test(name) && answerText(answer);
    return text ? [{ '@type': 'Question', name, acceptedAnswer: { '@type': 'Answer', text } }] : [];
  });
  if (mainEntity.length === 0) {
    const message = 'This page has "faq: true", but no question with an answer.';
    return page.report({ severity: 'warning', message, remedy: 'End a heading or a <summary> with a question mark.' });
  }
  const json = JSON.stringify({ '@context': 'https://schema.org', '@type': 'FAQPage', mainEntity });
  const content = { type: 'text', value: json.replaceAll('<', '\\u003c') } as const;
  tree.children.push(element('script', [content], undefined, { type: 'application/ld+json' }));
}
