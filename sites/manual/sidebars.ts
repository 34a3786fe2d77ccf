export default {
  manual: [
    'configuration',
    'writing',
    'sidebars',
    'versions-and-languages',
    'blog',
    'theming',
    'search',
    'dotnet',
    'playground',
    'deploying',
    'moving-from-docusaurus',
    'plugins',
    'limits',
    'performance',
    'architecture',
  ],
};
