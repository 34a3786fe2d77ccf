/** The names of Docusaurus's own components start with these. */
const PREFIXES = [
  'Admonition',
  'AnnouncementBar',
  'BackToTop',
  'Blog',
  'CodeBlock',
  'CodeInline',
  'ColorMode',
  'ContentVisibility',
  'Details',
  'Docs',
  'EditMetaRow',
  'EditThisPage',
  'ErrorPage',
  'Footer',
  'Heading',
  'Icon/',
  'LastUpdated',
  'Layout',
  'Logo',
  'MDX',
  'Mermaid',
  'Navbar',
  'NotFound',
  'Paginator',
  'Playground',
  'ReactLive',
  'Root',
  'Search',
  'SiteMetadata',
  'SkipToContent',
  'TOC',
  'Tabs',
  'TabItem',
  'Tag',
  'Theme',
  'Unlisted',
  'prism-',
];

/** This matches `DocItem` and `DocCard`, but not a site's own `Document`. */
const DOC_COMPONENT = /^Doc[A-Z]/;

/** Any other file in `src/theme` is the site's own, and was not meant to replace anything. */
export const isDocusaurusComponent = (name: string): boolean =>
  DOC_COMPONENT.test(name) || PREFIXES.some((prefix) => name.startsWith(prefix));
