// The bundler puts `true` or `false` in place of these names, and drops the code that can then never run.

/** Whether the code is bundled for the dev server. */
declare const MAPDOCS_DEV: boolean;
/** Whether the code is bundled for the prerender. It meets a page's faults first, so only it needs words for them. */
declare const MAPDOCS_SERVER: boolean;
