import type { BlogLabels } from '../labels/blog.ts';
import type { Labels } from '../labels/en.ts';

type AllLabels = Labels & BlogLabels;

/** The id in Docusaurus's `code.json`, less `theme.`, of each label that has the same meaning and the same values. */
const IDS: Partial<Record<keyof AllLabels, string>> = {
  skipToContent: 'common.skipToMainContent',
  mainMenu: 'NavBar.navAriaLabel',
  openMenu: 'docs.sidebar.toggleSidebarButtonAriaLabel',
  closeMenu: 'docs.sidebar.closeSidebarButtonAriaLabel',
  backToMainMenu: 'navbar.mobileSidebarSecondaryMenu.backButtonLabel',
  language: 'navbar.mobileLanguageDropdown.label',
  version: 'navbar.mobileVersionsDropdown.label',
  dismiss: 'AnnouncementBar.closeButtonAriaLabel',
  sidebar: 'docs.sidebar.navAriaLabel',
  breadcrumbs: 'docs.breadcrumbs.navAriaLabel',
  onThisPage: 'TOCCollapsible.toggleButtonLabel',
  pagination: 'docs.paginator.navAriaLabel',
  previous: 'docs.paginator.previous',
  next: 'docs.paginator.next',
  editPage: 'common.editThisPage',
  tags: 'tags.tagsPageTitle',
  copyCode: 'CodeBlock.copyButtonAriaLabel',
  copied: 'CodeBlock.copied',
  wrapLines: 'CodeBlock.wordWrapToggle',
  headingLink: 'common.headingLinkTitle',
  note: 'admonition.note',
  tip: 'admonition.tip',
  info: 'admonition.info',
  warning: 'admonition.warning',
  caution: 'admonition.caution',
  danger: 'admonition.danger',
  unlisted: 'contentVisibility.unlistedBanner.message',
  notFound: 'NotFound.title',
  notFoundHelp: 'NotFound.p1',
  home: 'docs.breadcrumbs.home',
  crashed: 'ErrorPageContent.title',
  tryAgain: 'ErrorPageContent.tryAgain',
  search: 'SearchBar.label',
  searchClear: 'SearchModal.searchBox.resetButtonTitle',
  searchCancel: 'SearchModal.searchBox.cancelButtonText',
  searchNoResults: 'SearchPage.noResultsText',
  searchFailed: 'SearchModal.errorScreen.titleText',
  searchQuery: 'SearchPage.inputLabel',
  blogReadMore: 'blog.post.readMore',
  blogNewer: 'blog.paginator.newerEntries',
  blogOlder: 'blog.paginator.olderEntries',
  blogArchive: 'blog.archive.title',
  blogAuthors: 'blog.authorsList.pageTitle',
};

type Template = string | undefined;

/** Undefined unless the template and all of its values are there. */
function compose(template: Template, values: Record<string, Template>): Template {
  if (Object.values(values).includes(undefined)) return undefined;
  return template?.replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
}

/** The labels that a locale's `code.json` translates. `messages` are by id. */
export function docusaurusLabels(messages: Map<string, string>, siteTitle: string): Partial<AllLabels> {
  const text = (id: string): Template => messages.get(`theme.${id}`);
  // Plural forms are separated by bars, and the first is the singular.
  const forms = (id: string): string[] => text(id)?.split('|') ?? [];
  const items = forms('docs.DocCard.categoryDescription.plurals');
  const results = forms('SearchPage.documentsFound.plurals');
  const atDate = text('lastUpdated.atDate');
  const byUser = compose(text('lastUpdated.byUser'), { user: '{author}' });
  const updated = text('lastUpdated.lastUpdatedAtBy');
  const version = { siteTitle, versionLabel: '{version}' };
  const latestLink = text('docs.versions.latestVersionLinkLabel');
  const toggle = (mode: string) =>
    compose(text('colorToggle.ariaLabel'), { mode: text(`colorToggle.ariaLabel.mode.${mode}`) });

  const composed: Partial<AllLabels> = {
    // Docusaurus names the mode that is on, and we name the other one.
    switchToDark: toggle('light'),
    switchToLight: toggle('dark'),
    oneItem: compose(items[0], { count: '1' }),
    items: items.at(-1),
    searchOneResult: compose(results[0], { count: '1' }),
    searchResults: results.at(-1),
    lastUpdated: compose(updated, { atDate, byUser: '' }),
    lastUpdatedBy: compose(updated, { atDate: '', byUser }),
    lastUpdatedOnBy: compose(updated, { atDate, byUser }),
    unreleased: compose(text('docs.versions.unreleasedVersionLabel'), version),
    unmaintained: compose(text('docs.versions.unmaintainedVersionLabel'), version),
    blogReadingTime: compose(forms('blog.post.readingTime.plurals').at(-1), { readingTime: '{minutes}' }),
    latestVersion: latestLink && `${latestLink} ({version})`,
  };
  const plain = Object.entries(IDS).map(([label, id]) => [label, text(id)] as const);
  return Object.fromEntries([...plain, ...Object.entries(composed)].filter(([, message]) => message));
}
