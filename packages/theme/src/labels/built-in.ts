// Only the plugin reads these, and it embeds in a page the labels of that page's language alone.

import type { Language } from './language.ts';
import ar from './languages/ar.ts';
import de from './languages/de.ts';
import es from './languages/es.ts';
import fr from './languages/fr.ts';
import he from './languages/he.ts';
import it from './languages/it.ts';
import ja from './languages/ja.ts';
import ko from './languages/ko.ts';
import pt from './languages/pt.ts';
import ru from './languages/ru.ts';
import tr from './languages/tr.ts';
import zhHans from './languages/zh-Hans.ts';
import zhHant from './languages/zh-Hant.ts';

export const LANGUAGES: Record<string, Language> = {
  ar,
  de,
  es,
  fr,
  he,
  it,
  ja,
  ko,
  pt,
  ru,
  tr,
  'zh-Hans': zhHans,
  'zh-Hant': zhHant,
};

/** The labels for a language tag such as `pt-BR`. Chinese goes by its script, which `zh-TW` or `zh` implies. */
export function builtInLanguage(tag: string): Language | undefined {
  const [language = '', ...subtags] = tag.toLowerCase().split(/[-_]/);
  if (language !== 'zh') return LANGUAGES[language];
  const isTraditional = !subtags.includes('hans') && subtags.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part));
  return isTraditional ? zhHant : zhHans;
}
