import type { DotnetOptions } from '@mapdocs/plugin-dotnet';
import groups from './api-groups.ts';

const SQLITE = 'Microsoft.EntityFrameworkCore.Sqlite@10.0.12';

// The site documents an earlier release than the one that compiles its examples, so what came since is left out.
export default {
  package: 'Riok.Mapperly',
  version: '4.3.1',
  api: {
    version: '4.2.1',
    groups: groups.map((group) => ({ ...group, collapsed: false })),
    // The package's links would lead to the later release's source.
    sourceUrl: false,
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
      efcore: { packages: [SQLITE] },
      // The test host brings in ASP.NET Core, and answers requests without a socket. The usings are a web project's.
      web: {
        packages: [SQLITE, 'Microsoft.AspNetCore.TestHost@10.0.12'],
        usings: [
          'Microsoft.AspNetCore.Builder',
          'Microsoft.AspNetCore.Http',
          'Microsoft.Extensions.DependencyInjection',
          'Microsoft.Extensions.Logging',
        ],
      },
      xunit: { packages: ['xunit@2.9.3'], usings: ['Xunit'] },
    },
  },
} satisfies DotnetOptions;
