import type { Section } from '@mapdocs/core';
import type { Element } from 'hast';
import { element } from './roles.ts';

/** `FAQPage` data for search engines: each heading that ends in a question mark, with its section as the answer. */
export function faqData(sections: Section[]): Element {
  const mainEntity = sections
    .filter(({ heading, text }) => /[?？؟]$/.test(heading) && text)
    .map(({ heading, text }) => ({ '@type': 'Question', name: heading, acceptedAnswer: { '@type': 'Answer', text } }));
  const json = JSON.stringify({ '@context': 'https://schema.org', '@type': 'FAQPage', mainEntity });
  const content = { type: 'text', value: json.replaceAll('<', '\\u003c') } as const;
  return element('script', [content], undefined, { type: 'application/ld+json' });
}
