import type { AnnouncementBarProps } from '../frame/AnnouncementBar.tsx';
import type { ColorModeOptions } from '../frame/color-mode.ts';
import type { ScriptSettings } from './before-paint.ts';
import { DEFAULT_ANNOUNCEMENT_ID } from './storage-keys.ts';

/** The minified code of `before-paint.ts`, set when the package is built. */
declare const BEFORE_PAINT_SCRIPT: string;

export interface InlineScriptOptions {
  colorMode?: ColorModeOptions;
  announcementBar?: Pick<AnnouncementBarProps, 'id' | 'isCloseable'>;
}

/** For the `head` of a prerendered page: applies the stored colour mode, dismissal and tabs before the first paint. */
export function inlineScript({ colorMode = {}, announcementBar }: InlineScriptOptions = {}): string {
  const isCloseable = announcementBar && announcementBar.isCloseable !== false;
  const settings: ScriptSettings = {
    mode: colorMode.respectPrefersColorScheme ? 'system' : (colorMode.defaultMode ?? 'light'),
    hasSwitch: !colorMode.disableSwitch,
    announcement: isCloseable ? (announcementBar.id ?? DEFAULT_ANNOUNCEMENT_ID) : undefined,
  };
  // An id may hold `</script>`.
  const json = JSON.stringify(settings).replaceAll('<', '\\u003c');
  return `{const settings=${json};${BEFORE_PAINT_SCRIPT}}`;
}
