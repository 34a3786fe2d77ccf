import { Admonition, type AdmonitionProps } from '@mapdocs/theme';
import type { ReactNode } from 'react';

const TYPES = ['note', 'tip', 'info', 'warning', 'danger', 'caution', 'important', 'secondary', 'success'];

/** Each keeps its look when a type of the site's own passes its props on. */
export default Object.fromEntries(
  TYPES.map((type) => [type, (props: AdmonitionProps): ReactNode => <Admonition {...props} type={type} />]),
);
