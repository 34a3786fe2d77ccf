// The code that only a search needs is imported through this module, so that a bundler keeps it together. Otherwise
// each shared module becomes a file of its own, and a first search waits for one file after another.
export { useSearch } from '@mapdocs/search/react';
export { HitSummary } from './HitSummary.tsx';
export { markTerms } from './mark-terms.ts';
export { rememberHit } from './recent-hits.ts';
export { SearchStatus } from './SearchStatus.tsx';
export { Suggestions } from './Suggestions.tsx';
