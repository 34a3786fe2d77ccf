import type { englishSearchLabels } from './labels.en.ts';

export const germanSearchLabels: typeof englishSearchLabels = {
  search: 'Suche',
  searchClear: 'Suche leeren',
  searchCancel: 'Abbrechen',
  searchSuggestions: 'Vorschläge',
  searchNoResults: 'Keine Ergebnisse',
  searchNoResultsHelp: 'Weniger oder andere Wörter können helfen.',
  searchOneResult: '1 Ergebnis',
  searchResults: '{count} Ergebnisse',
  searchFirstResults: 'Die ersten {count} Ergebnisse',
  searchMore: 'Mehr anzeigen',
  searchSeeAll: 'Alle Ergebnisse anzeigen',
  searchSeeAllWithin: 'Alle Ergebnisse in „{context}“ anzeigen',
  searchSeeAllOutside: 'Alle Ergebnisse außerhalb von „{context}“ anzeigen',
  searchFailed: 'Die Suche konnte nicht geladen werden.',
  searchQuery: 'Suchbegriffe',
  searchContext: 'Suchbereich',
  searchEverywhere: 'Überall',
  searchVersion: 'Diese Ergebnisse stammen aus Version {version}.',
  searchLatest: 'In der neuesten Version suchen',
  searchSyntax: 'Ebenfalls möglich:',
};
