// `translate()` is not a hook, so it cannot read the locale from React's context.
let prerendered: string | undefined;

export function setTranslationLocale(locale: string): void {
  prerendered = locale;
}

export const translationLocale = (): string => prerendered ?? document.documentElement.dataset.locale ?? '';
