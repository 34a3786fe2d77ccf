export interface RuleText {
  id: string;
  title: string;
  /** The compiler's message and the keywords of the rule's page. */
  terms: string;
}

export interface FoundRules {
  ids: string[];
  /** An id in the query that no rule has. */
  unknownId?: string;
}

/** A pasted message must share this many pairs of neighbouring words with a rule. */
const LEAST_SHARED_PAIRS = 2;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const textOf = ({ id, title, terms }: RuleText): string => wordsOf(`${id} ${title} ${terms}`).join(' ');
const pairsOf = (words: string[]): string[] => words.slice(1).map((word, index) => `${words[index]} ${word}`);

/** `rmg20`, `RMG 020` and `RMG020` all give `rmg20`. */
const withoutZeros = (id: string): string => id.toLowerCase().replace(/(\D)0+(?=\d)/, '$1');

/** The words of the query that look like ids of these rules. */
function idsIn(query: string, rules: RuleText[]): string[] {
  const prefixes = new Set(rules.map(({ id }) => id.toLowerCase().replace(/\d+$/, '')));
  const candidates = [...query.toLowerCase().matchAll(/([a-z]+)[ -]?(\d+)/g)];
  return candidates.filter(([, prefix]) => prefixes.has(prefix!)).map(([, prefix, digits]) => `${prefix}${digits}`);
}

/** An id that is still being typed also finds the ids that start with it. */
const withIds = (ids: string[], rules: RuleText[]): RuleText[] =>
  rules.filter(({ id }) =>
    ids.some((given) => withoutZeros(id) === withoutZeros(given) || id.toLowerCase().startsWith(given)),
  );

function withAllWords(words: string[], rules: RuleText[]): RuleText[] {
  return rules.filter((rule) => {
    const text = textOf(rule);
    // A reader says "unused" where a message says "not used".
    return words.every((word) => text.includes(word) || text.includes(word.replace(/^un(?=..)/, 'not ')));
  });
}

/** A pasted message has the reader's own names where the rule's has placeholders, so only some of its words match. */
function withClosestWording(words: string[], rules: RuleText[]): RuleText[] {
  const pairs = [...new Set(pairsOf(words))];
  const scores = rules.map((rule) => {
    const own = new Set(pairsOf(wordsOf(textOf(rule))));
    return pairs.filter((pair) => own.has(pair)).length;
  });
  const best = Math.max(LEAST_SHARED_PAIRS, ...scores);
  return rules.filter((_, index) => scores[index] === best);
}

export function findRules(query: string, rules: RuleText[]): FoundRules {
  const idsOf = (found: RuleText[]): string[] => found.map(({ id }) => id);
  const named = idsIn(query, rules);
  if (named.length > 0) {
    const ids = idsOf(withIds(named, rules));
    return ids.length > 0 ? { ids } : { ids, unknownId: padded(named[0]!, rules) };
  }
  const words = wordsOf(query);
  const exact = withAllWords(words, rules);
  return { ids: idsOf(exact.length > 0 ? exact : withClosestWording(words, rules)) };
}

/** Writes an id as the rules write theirs: `rmg17` becomes `RMG017`. */
function padded(given: string, rules: RuleText[]): string {
  const prefix = given.replace(/\d+$/, '');
  const model = rules.find(({ id }) => id.toLowerCase().startsWith(prefix))!.id;
  return model.slice(0, prefix.length) + given.slice(prefix.length).padStart(model.length - prefix.length, '0');
}
