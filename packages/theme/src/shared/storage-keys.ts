// Readers' browsers hold these. A value of another shape needs a new version in its key, and a migration.

/** `light` or `dark`. */
export const COLOR_MODE_KEY = 'mapdocs.color-mode.v1';
/** The id of the dismissed announcement. */
export const ANNOUNCEMENT_KEY = 'mapdocs.announcement.v1';
export const DEFAULT_ANNOUNCEMENT_ID = 'announcement-bar';
/** Followed by a `groupId`: the value of the chosen tab. */
export const TAB_KEY = 'mapdocs.tab.v1:';
/** Followed by the site's base URL: a JSON object with the name of the preferred version of each docs instance. */
export const VERSION_KEY = 'mapdocs.version.v1:';
/** Followed by a version's path: a JSON list of the search documents that the reader opened, the latest first. */
export const RECENT_HITS_KEY = 'mapdocs.recent-hits.v1:';
