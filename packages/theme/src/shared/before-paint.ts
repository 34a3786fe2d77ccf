// The inline script. `tsup.config.ts` bundles and minifies this file into a string, which `inline-script.ts` returns.
import { ANNOUNCEMENT_KEY, COLOR_MODE_KEY, TAB_KEY } from './storage-keys.ts';

export interface ScriptSettings {
  mode: 'light' | 'dark' | 'system';
  /** Whether a stored colour mode wins over `mode`. */
  hasSwitch: boolean;
  /** The id of an announcement that can be dismissed. */
  announcement?: string;
}

/** `inlineScript` declares this right before the script. */
declare const settings: ScriptSettings;

/** Shows a group's stored tab until `Tabs` hydrates and drops `data-group`. */
function tabRules(groupId: string, value: string): string {
  const chosen = `[data-value="${CSS.escape(value)}"]`;
  const inGroup = `[data-group="${CSS.escape(groupId)}"]:has(>*>[role=tab]${chosen})>`;
  return (
    `${inGroup}[role=tabpanel]{display:none}` +
    `${inGroup}[role=tabpanel]${chosen}{display:block}` +
    `${inGroup}*>[role=tab]{--md-tab-text:initial;--md-tab-line:initial}` +
    `${inGroup}*>[role=tab]${chosen}{--md-tab-text:var(--md-heading);--md-tab-line:var(--md-accent)}`
  );
}

const { dataset } = document.documentElement;
const systemMode = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
dataset.theme = settings.mode === 'system' ? systemMode : settings.mode;

try {
  let rules = '';
  for (const [key, value] of Object.entries<string>(localStorage)) {
    if (key === COLOR_MODE_KEY && settings.hasSwitch && (value === 'dark' || value === 'light')) dataset.theme = value;
    if (key === ANNOUNCEMENT_KEY && value === settings.announcement) rules += '.md-announcement{display:none}';
    if (key.startsWith(TAB_KEY)) rules += tabRules(key.slice(TAB_KEY.length), value);
  }
  if (rules) {
    const style = document.createElement('style');
    style.textContent = rules;
    document.head.append(style);
  }
} catch {
  // Where storage is blocked, the defaults stay.
}
