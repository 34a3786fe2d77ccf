const ENGLISH = `a about also am an and any are aren as at be been being but by can cannot could did didn do does doesn don
  for from had has have how i if in into is isn it its me my no not of on or our please should so some than that the
  their them then there these they this those to us want was way we were what when where which who why will with won
  would you your`;

/** Everyday words that a site may happen to use seldom. Their rarity says nothing of what a question is about. */
const VAGUE = `able across actually again all already always another anything around back because become becomes both come
  comes correct correctly each even ever every everything find gets get getting give gives go goes going got happen happens
  here inside instead just keep keeps know let like longer look looks make makes making many more much must need needed needs
  never nothing now once one ones only other others out over own people possible properly put really right same see seem seems show
  shows since something somehow stay stays still such take tell thing things through together too try two up use used uses
  using very wants while within without work working works yet`;

const OTHERS: Record<string, string> = {
  de: `aber als am an auch auf aus bei bin das dass dem den der des die ein eine einem einen einer eines es fur gibt ich im
    in ist kann man mein meine mit nach nicht oder sich sie sind und vom von warum was welche wenn werden wie wir wird wo zu
    zum zur`,
  es: 'al como con cual de del donde el en es la las lo los mi para por puedo que se su un una y',
  fr: 'au aux avec ce comment d dans de des du en est et je l la le les mon ou par pour pourquoi qu que qui sur un une',
};

const wordSet = (text: string): Set<string> => new Set(text.split(/\s+/));
const ENGLISH_ONLY = wordSet(ENGLISH);
export const VAGUE_WORDS = wordSet(VAGUE);
const BY_LANGUAGE = new Map(Object.entries(OTHERS).map(([language, own]) => [language, wordSet(`${ENGLISH} ${own}`)]));

export const baseLanguage = (tag: string): string => tag.toLowerCase().split('-')[0] ?? '';

/**
 * Folded words that say little about what a query is for. They are indexed like any other. English ones always
 * count, since compiler messages and untranslated pages are English on any site.
 */
export const fillersOf = (language: string): Set<string> => BY_LANGUAGE.get(baseLanguage(language)) ?? ENGLISH_ONLY;

/** Words that are all fillers stay, since they are then the point. */
export function withoutFillers(keys: string[], fillers: Set<string>): string[] {
  const telling = keys.filter((key) => !fillers.has(key));
  return telling.length > 0 ? telling : keys;
}
