import { germanLabels } from '../de.ts';
import type { Language } from '../language.ts';

/** German, machine-translated. */
export default {
  labels: germanLabels,
  blog: {
    blogReadMore: 'Weiterlesen',
    blogReadingTime: '{minutes} Min. Lesezeit',
    blogNewer: 'Neuere Beiträge',
    blogOlder: 'Ältere Beiträge',
    blogArchive: 'Archiv',
    blogAuthors: 'Autoren',
    blogFeed: 'Feed',
    blogTagged: 'Beiträge mit dem Schlagwort „{tag}“',
    blogByAuthor: 'Beiträge von {author}',
  },
} satisfies Language;
