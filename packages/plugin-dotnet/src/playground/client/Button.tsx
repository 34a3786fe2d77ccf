import { useSite } from '@mapdocs/core/client';
import type { ReactNode } from 'react';

interface ButtonProps {
  path: string;
  /** Names the example's recording. */
  id: string;
  /** The button's text by locale, as JSON. */
  labels: string;
}

/** Sits on the lower edge of the example before it. */
export default function Button({ path, id, labels }: ButtonProps): ReactNode {
  const site = useSite();
  const label = (JSON.parse(labels) as Record<string, string>)[site.locale];
  return (
    <div className="dotnet-try">
      <a href={`${site.href(`/${path}`)}?example=${id}`}>{label}</a>
    </div>
  );
}
