import { createSearchClient } from '../client/index.ts';
import type { SearchClient } from '../types.ts';

export default ({ indexUrl }: { indexUrl: string }): SearchClient => createSearchClient(indexUrl);
