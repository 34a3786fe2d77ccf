import { englishSearchLabels } from '../search/labels.en.ts';

export const englishLabels = {
  ...englishSearchLabels,
  /** The language in which dates are written. */
  dateLocale: 'en',
  skipToContent: 'Skip to main content',
  mainMenu: 'Main',
  openMenu: 'Open navigation',
  closeMenu: 'Close menu',
  backToMainMenu: 'Back to main menu',
  switchToDark: 'Switch to dark mode',
  switchToLight: 'Switch to light mode',
  language: 'Language',
  version: 'Version',
  announcement: 'Announcement',
  dismiss: 'Close announcement',
  sidebar: 'Docs sidebar',
  sidebarCategory: 'Pages in {label}',
  breadcrumbs: 'Breadcrumbs',
  onThisPage: 'On this page',
  pagination: 'Previous and next page',
  previous: 'Previous',
  next: 'Next',
  editPage: 'Edit this page',
  lastUpdated: 'Last updated on {date}',
  lastUpdatedBy: 'Last updated by {author}',
  lastUpdatedOnBy: 'Last updated on {date} by {author}',
  tags: 'Tags',
  copyPage: 'Copy as Markdown',
  copyCode: 'Copy code',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  wrapLines: 'Wrap long lines',
  headingLink: 'Link to {heading}',
  oneItem: '1 item',
  items: '{count} items',
  diagram: 'Diagram',
  image: 'Image',
  enlargeHint: 'Press Enter to enlarge',
  enlarged: 'Enlarged view',
  close: 'Close',
  note: 'Note',
  tip: 'Tip',
  info: 'Info',
  important: 'Important',
  warning: 'Warning',
  caution: 'Caution',
  danger: 'Danger',
  error: 'Error',
  unreleased: 'This is the documentation for {version}, which is not released yet.',
  unmaintained: 'This is the documentation for {version}, which is no longer maintained.',
  latestVersion: 'Go to the latest version ({version})',
  untranslated: 'This page has not been translated yet.',
  untranslatedCards: 'Pages in this list have not been translated yet.',
  machineTranslated: 'This page is machine-translated.',
  unlisted: 'This page is unlisted: only people who have its link can find it.',
  notFound: 'Page not found',
  notFoundHelp: 'There is no page at this address. It may have moved, or the link may have a typo.',
  notFoundSuggestions: 'Were you looking for one of these?',
  home: 'Go to the home page',
  loading: 'Loading',
  retry: 'Retry',
  offline: 'You are offline, so that page could not be loaded.',
  crashed: 'This page crashed',
  crashTitle: 'Page Error',
  cause: 'Cause:',
  tryAgain: 'Try again',
};

export type Labels = typeof englishLabels;

type LaterLabel =
  | 'image'
  | 'enlargeHint'
  | 'enlarged'
  | 'close'
  | 'untranslatedCards'
  | 'offline'
  | 'searchFailedHelp'
  | 'searchRecent'
  | 'searchForget'
  | 'searchVersionDropped';

/** A full translation that was written for the first release must stay valid, so the labels since then are optional. */
export type PublicLabels = Omit<Labels, LaterLabel> & Partial<Pick<Labels, LaterLabel>>;
