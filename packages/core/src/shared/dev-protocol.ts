import type { ProblemGroup } from '../node/cli/print.ts';

/** At the origin's root, since the base URL is unknown while the config is broken. */
export const CLIENT_URL = '/__mapdocs/client.js';
export const EVENTS_URL = '/__mapdocs/events';
export const STATUS_URL = '/__mapdocs/status';

export interface PageStatus {
  /** False where only the errors can be shown. */
  renders: boolean;
  /** Whether the config or the routes cannot be read. Installing a package may mend that without any edit. */
  isBroken: boolean;
  problems: ProblemGroup[];
  /** Where the page has moved to. */
  location?: string;
  stylesheet?: string;
}
