import {
  useLocation,
  useNavigate,
  useNavigation,
  usePage,
  usePluginOptions,
  useService,
  useSite,
} from '@mapdocs/core/client';
import type { ReactNode } from 'react';

export default function NoteLayout({ colour, children }: { colour: string; children: ReactNode }) {
  const site = useSite();
  const page = usePage();
  const location = useLocation();
  const navigate = useNavigate();
  const navigation = useNavigation();
  const options = usePluginOptions<{ count: number }>('notes');
  const service = useService<{ greet(name: string): string }>('notes');
  return (
    <main className="note" data-colour={colour} data-navigation={JSON.stringify(navigation)}>
      <h1>{page.title}</h1>
      <p>{`${service?.greet(site.title)}: ${options?.count} note at ${location.pathname}`}</p>
      {children}
      <button onClick={() => navigate(site.href('/docs/intro'))}>Leave</button>
    </main>
  );
}
