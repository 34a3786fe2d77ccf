import type { ReactNode } from 'react';

/** A site may get this before the theme's stylesheet, and the first mention of the layers fixes their order. */
const LAYER_ORDER = '@layer mapdocs.base,mapdocs.prose,mapdocs.components,mapdocs.states;';

/** A component's CSS, which React writes once into a page that shows the component. Other pages do not carry it. */
export function OwnStyles({ name, css }: { name: string; css: string }): ReactNode {
  return (
    <style href={`md-${name}`} precedence="mapdocs">
      {`${LAYER_ORDER}@layer mapdocs.components{${css}}`}
    </style>
  );
}
