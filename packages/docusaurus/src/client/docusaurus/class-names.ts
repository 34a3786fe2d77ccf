/** The groups are all there, so that no look-up throws. A class that is missing is left off its element. */
export const ThemeClassNames = {
  page: {},
  wrapper: { main: 'main-wrapper' },
  common: { admonitionType: (type: string): string => `theme-admonition-${type}`, admonition: 'theme-admonition' },
  announcementBar: {},
  tabs: {},
  layout: {
    navbar: { container: 'theme-layout-navbar', mobileSidebar: {} },
    main: { container: 'theme-layout-main' },
    footer: { container: 'theme-layout-footer', column: 'theme-layout-footer-column' },
  },
  docs: { docFooter: 'theme-doc-footer', docMarkdown: 'theme-doc-markdown' },
  blog: {},
};
