import type { AnnouncementBarProps } from '../frame/AnnouncementBar.tsx';
import type { ColorModeOptions } from '../frame/color-mode.ts';
import { ANNOUNCEMENT_KEY, COLOR_MODE_KEY, DEFAULT_ANNOUNCEMENT_ID, TAB_KEY } from './storage-keys.ts';

export interface InlineScriptOptions {
  colorMode?: ColorModeOptions;
  announcementBar?: Pick<AnnouncementBarProps, 'id' | 'isCloseable'>;
}

const quote = (text: string): string => JSON.stringify(text).replaceAll('<', '\\u003c');

// For each stored choice, rules that show that tab until `Tabs` hydrates and drops `data-group`.
const TAB_RULES =
  `for(let k of Object.keys(s))if(k.startsWith(${quote(TAB_KEY)})){` +
  'let v=`[data-value="${CSS.escape(s[k])}"]`,' +
  `g=\`[data-group="\${CSS.escape(k.slice(${TAB_KEY.length}))}"]:has(>*>[role=tab]\${v})>\`;` +
  'c+=`${g}[role=tabpanel]{display:none}${g}[role=tabpanel]${v}{display:block}' +
  '${g}*>[role=tab]{--md-tab-text:initial;--md-tab-line:initial}' +
  '${g}*>[role=tab]${v}{--md-tab-text:var(--md-heading);--md-tab-line:var(--md-accent)}`}';

/** For the `head` of a prerendered page: applies the stored colour mode, dismissal and tabs before the first paint. */
export function inlineScript({ colorMode = {}, announcementBar }: InlineScriptOptions = {}): string {
  const fallback = colorMode.respectPrefersColorScheme
    ? 'matchMedia("(prefers-color-scheme: dark)").matches?"dark":"light"'
    : quote(colorMode.defaultMode ?? 'light');
  const storedMode = `let m=s[${quote(COLOR_MODE_KEY)}];if(m=="dark"||m=="light")d.theme=m;`;
  const id = announcementBar?.id ?? DEFAULT_ANNOUNCEMENT_ID;
  const dismissal = `if(s[${quote(ANNOUNCEMENT_KEY)}]==${quote(id)})c=".md-announcement{display:none}";`;
  return [
    `{let d=document.documentElement.dataset;d.theme=${fallback};try{let s=localStorage,c="";`,
    colorMode.disableSwitch ? '' : storedMode,
    announcementBar && announcementBar.isCloseable !== false ? dismissal : '',
    TAB_RULES,
    'if(c)document.head.appendChild(document.createElement("style")).textContent=c}catch{}}',
  ].join('');
}
