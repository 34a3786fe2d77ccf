import { createRoot } from 'react-dom/client';
import { pages } from './pages.ts';
import { Search } from './Search.tsx';

const page = pages.find(({ url }) => url === location.pathname);

createRoot(document.getElementById('root')!).render(
  <>
    <Search />
    <main>
      <h1>{page?.title ?? 'Not found'}</h1>
      <p>{page?.text}</p>
      {page?.sections?.map(({ id, heading, text }) => (
        <section key={id}>
          <h2 id={id}>{heading}</h2>
          <p>{text}</p>
        </section>
      ))}
    </main>
  </>,
);
