// The modules that the plugin gives to the site's bundler.
declare module '@generated/docusaurus.config' {
  const siteConfig: Record<string, unknown> & { themeConfig: Record<string, Record<string, unknown> | undefined> };
  export default siteConfig;
}

declare module '@generated/docs-data' {
  const instances: import('@mapdocs/plugin-docs').DocsData[];
  export default instances;
}

declare module '@mapdocs-original/Layout' {
  const Layout: import('react').ComponentType<{ wrapperClassName?: string; children?: import('react').ReactNode }>;
  export default Layout;
}

declare module '@theme/Admonition/Types' {
  const types: Record<string, import('react').ComponentType<import('@mapdocs/theme').AdmonitionProps> | undefined>;
  export default types;
}
