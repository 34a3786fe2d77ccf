import type { DotnetOptions } from '@mapdocs/plugin-dotnet';

// The site documents an earlier release than the one that compiles its examples, so what came since is left out.
export default {
  package: 'Riok.Mapperly',
  version: '4.3.1',
  api: {
    xmlDocs: false,
    exclude: [
      'IncludeMappingConfigurationAttribute',
      'NamedMappingAttribute',
      'MapPropertyAttribute.SuppressNullMismatchDiagnostic',
    ],
  },
  diagnostics: {
    path: 'configuration/analyzer-diagnostics',
    exclude: ['RMG091', 'RMG092', 'RMG093', 'RMG094'],
  },
  examples: {
    onUnmarked: 'throw',
    usings: ['Riok.Mapperly.Abstractions'],
    profiles: {
      automapper: { packages: ['AutoMapper@14.0.0'], usings: ['AutoMapper'], label: 'AutoMapper 14' },
    },
  },
} satisfies DotnetOptions;
