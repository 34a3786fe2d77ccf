import { createSearchClient } from '@mapdocs/search/client';
import { useSearch } from '@mapdocs/search/react';
import { useState, type ReactNode } from 'react';

const client = createSearchClient('/search-index/');

export function Search(): ReactNode {
  const [query, setQuery] = useState('');
  const { status, hits, error, retry } = useSearch(client, query);
  return (
    <div role="search">
      <label>
        Search <input type="search" value={query} onChange={(event) => setQuery(event.target.value)} />
      </label>
      <p role="status">{status === 'ready' && (error ?? `Results: ${hits.length}`)}</p>
      {status === 'failed' && <button onClick={retry}>The index did not load. Try again</button>}
      <ul>
        {hits.map(({ document: { u: url, h: hash = '', t: title }, snippet }) => (
          <li key={url + hash}>
            <a href={url + hash}>{title}</a> {snippet}
          </li>
        ))}
      </ul>
    </div>
  );
}
