import { Admonition as Original, type AdmonitionProps } from '@mapdocs/theme';
import types from '@theme/Admonition/Types';
import type { ReactNode } from 'react';

/** Draws an admonition with the site's component for its type. */
export default function Admonition({ titleHtml, title, type = 'note', ...props }: AdmonitionProps): ReactNode {
  const Component = types[type] ?? Original;
  const shown = titleHtml ? <span dangerouslySetInnerHTML={{ __html: titleHtml }} /> : title;
  return <Component {...props} type={type} title={shown} />;
}
