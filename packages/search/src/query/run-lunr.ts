import { fieldOf, FIELDS, lengthOfCode, sectionOf, type Field, type Posting } from '../shared/format.ts';
import type { Term } from './look-up.ts';
import { Builder } from './lunr.ts';
import type { OpenIndex } from './open-index.ts';
import type { Clause } from './rewrite.ts';

const B = 0.75;
const K1 = 1.2;
export const FIELD_BOOSTS: Record<Field, number> = {
  title: 3,
  keywords: 2,
  heading: 2,
  description: 1.6,
  content: 1,
  code: 0.5,
};

/** What one document of lunr's index is. */
type Unit = 'page' | 'section';

export interface Match {
  page: number;
  /** 0 for the top of a page, and for a page as a whole. */
  section: number;
  /** The score that lunr gave. */
  score: number;
  /** The terms that matched, each with its fields. */
  terms: Record<string, Partial<Record<Field, object>>>;
}

/** Only the words of the query are loaded, so a field's length does not follow from its words. */
interface Document extends Pick<Match, 'page' | 'section'> {
  words: Partial<Record<Field, string[]>>;
  lengths: Partial<Record<Field, number>>;
}

function fieldLength(index: OpenIndex, unit: Unit, { page, slot, lengthCode }: Posting): number {
  const field = fieldOf(slot);
  if (unit === 'section' || field === 'title' || field === 'description') return lengthOfCode(lengthCode);
  // A field that runs through all sections is as long for its kind as its page is.
  return index.pageSizes[page]! * index.averageLengths[field];
}

function documentsOf(index: OpenIndex, terms: Term[], pages: Set<number>, unit: Unit): Map<string, Document> {
  const documents = new Map<string, Document>();
  for (const { text, postings } of terms) {
    for (const posting of postings) {
      const { page, slot, count } = posting;
      if (!pages.has(page)) continue;
      const section = unit === 'section' ? sectionOf(slot) : 0;
      const ref = `${page}#${section}`;
      const document = documents.get(ref) ?? { page, section, words: {}, lengths: {} };
      documents.set(ref, document);
      const field = fieldOf(slot);
      const words = document.words[field] ?? [];
      for (let times = 0; times < count; times++) words.push(text);
      document.words[field] = words;
      document.lengths[field] = fieldLength(index, unit, posting);
    }
  }
  return documents;
}

/** lunr would take its statistics from the few documents that it is given. They have to be those of the whole site. */
function applySiteStatistics(builder: Builder, index: OpenIndex, terms: Term[]): void {
  builder.documentCount = index.sectionCount;
  builder.calculateAverageFieldLengths = () => {
    builder.averageFieldLength = index.averageLengths;
  };
  for (const { text, postings } of terms) {
    const byField = builder.invertedIndex[text];
    if (!byField) continue;
    const given = FIELDS.flatMap((field) => Object.keys(byField[field]!)).length;
    // For a term's idf, lunr counts the entries under every field, also under one that no clause can name.
    byField.elsewhere = postings.slice(given);
  }
}

/** Has lunr build an index of these pages from the clauses' terms, and run the clauses on it. The best match is first. */
export function runLunr(index: OpenIndex, clauses: Clause[], pages: Set<number>, unit: Unit): Match[] {
  const terms = [...new Map(clauses.flatMap((clause) => clause.terms).map((term) => [term.text, term])).values()];
  const documents = documentsOf(index, terms, pages, unit);

  const builder = new Builder();
  builder.b(B);
  builder.k1(K1);
  for (const field of FIELDS) builder.field(field, { boost: FIELD_BOOSTS[field] });
  for (const [ref, { page, words, lengths }] of documents) {
    builder.add({ id: ref, ...words }, { boost: index.weights[page] });
    for (const [field, length] of Object.entries(lengths)) builder.fieldLengths[`${field}/${ref}`] = length;
  }
  applySiteStatistics(builder, index, terms);

  const results = builder.build().query((query) => {
    for (const clause of clauses) query.term(clause.term, { ...clause });
  });
  return results.map(({ ref, score, matchData }) => {
    const { page, section } = documents.get(ref)!;
    return { page, section, score, terms: matchData.metadata as Match['terms'] };
  });
}
