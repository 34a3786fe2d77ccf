import { z } from 'zod';

export const PACKAGE_WITH_VERSION = /^[\w.-]+@[\w.+-]+$/;
export const PROPERTY_NAME = /^[A-Za-z_][\w-]*$/;

const list = z.array(z.string()).default([]);
const folder = z
  .string()
  .refine((value) => /^[^/\\:]/.test(value) && !value.split(/[/\\]/).some((part) => /^\.\.?$/.test(part)), {
    error: 'Name a folder with a relative path that has no "." or "..".',
  })
  .transform((value) => value.replace(/\/+$/, ''));

const setup = {
  /** Namespaces that need no `using`. */
  usings: list,
  /** Further NuGet packages, each as `Name@1.2.3`. */
  packages: z.array(z.string().regex(PACKAGE_WITH_VERSION, 'Write a package as Name@1.2.3.')).default([]),
  /** MSBuild properties, such as `{ LangVersion: '12' }`. */
  msbuild: z.record(z.string().regex(PROPERTY_NAME), z.string()).default({}),
};

const examples = z.strictObject({
  ...setup,
  /** The folder of the shared files, from the site. Default: `examples`. */
  path: z.string().default('examples'),
  /** What `profile=name` adds. The `label` becomes the block's badge. */
  profiles: z.record(z.string(), z.strictObject({ ...setup, label: z.string().optional() })).default({}),
  /** For a `csharp` block with none of `check`, `fragment` and `from`. Default: `ignore`. */
  onUnmarked: z.enum(['ignore', 'warn', 'throw']).default('ignore'),
  /** The seconds after which compiling or running one example counts as a hang. Default: 60. */
  timeout: z.number().positive().max(3600).default(60),
});

const api = z.strictObject({
  /** The folder of the pages and overlays, within the docs. Default: `api`. */
  path: folder.default('api'),
  /** Names of the assemblies to document. Default: the library's own. */
  assemblies: z.array(z.string()).optional(),
  /** Types and members to leave out, by their name or their full name. `*` stands for any text. */
  exclude: list,
  /** Whether XML doc comments are read. Default: true. */
  xmlDocs: z.boolean().default(true),
  /** Whether constructors are run to find the defaults of properties. Default: true. */
  defaults: z.boolean().default(true),
});

const diagnostics = z.strictObject({
  /** The folder of the pages and overlays, within the docs. Default: `diagnostics`. */
  path: folder.default('diagnostics'),
  /** Ids to leave out. `*` stands for any text. */
  exclude: list,
});

const labels = z.partialRecord(
  z.enum(['example', 'generated', 'types', 'output', 'fragment', 'generatedBy']),
  z.string(),
);

export const optionsSchema = z
  .strictObject({
    /** The library, as a NuGet package. It needs a `version`. */
    package: z
      .string()
      .regex(/^[\w.-]+$/, 'This is not the id of a NuGet package.')
      .optional(),
    version: z
      .string()
      .regex(/^\d[\w.+-]*$/, 'Give one exact version, such as 2.1.0.')
      .optional(),
    /** The library, as the path of a project file. */
    project: z.string().optional(),
    /** The library, as the path of an assembly. */
    assembly: z.string().optional(),
    /** Paths of the projects or assemblies that hold a local library's generators and analyzers. */
    analyzers: list,
    /** The `id` of the docs instance to extend. Default: `default`. */
    instance: z.string().default('default'),
    /** The `path` of that instance. Default: `docs`. */
    docsPath: z.string().default('docs'),
    /** Whether inline code that names a type, a member or a rule links to it. Default: true. */
    linkInlineCode: z.boolean().default(true),
    /** The words around examples, by locale. English and German are built in. `generatedBy` may hold `{library}`. */
    labels: z.record(z.string(), labels).default({}),
    examples: examples.prefault({}),
    api: z.union([z.literal(false), api]).prefault({}),
    diagnostics: z.union([z.literal(false), diagnostics]).prefault({}),
  })
  .refine((options) => [options.package, options.project, options.assembly].filter(Boolean).length === 1, {
    error: 'Name the library with exactly one of "package", "project" and "assembly".',
  })
  .refine((options) => !options.package === !options.version, { error: 'Give "package" and "version" together.' });

/** What `dotnet()` takes. */
export type DotnetOptions = z.input<typeof optionsSchema>;
export type Options = z.output<typeof optionsSchema>;
export type Labels = Required<z.output<typeof labels>>;
