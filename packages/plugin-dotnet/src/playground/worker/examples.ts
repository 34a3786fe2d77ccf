import type { Code, Project } from '../shared/code.ts';
import { applyProperties } from '../shared/properties.ts';
import { PROJECT } from '../shared/runtime.ts';
import type { Host } from './host.ts';

/** Turns the reader's code into the `Example` of tool/Examples/Example.cs. */
export class Examples {
  /** The path of the project description for each set of properties. */
  private readonly descriptions = new Map<string, string>();

  constructor(
    private readonly host: Host,
    private readonly compilerArguments: string[],
  ) {}

  describe(code: Code): object {
    const projects = code.map((project) => this.describeProject(project));
    return { ...projects.at(-1), references: projects.slice(0, -1) };
  }

  private describeProject({ name, usings, properties, files }: Project): object {
    const units = [...new Set(files.map((file) => file.unit))].map((unit) => ({
      name: unit,
      files: files.filter((file) => file.unit === unit),
    }));
    return { name, usings, units, project: this.descriptionFor(properties) };
  }

  private descriptionFor(properties: Project['properties']): string {
    const key = JSON.stringify(properties);
    const known = this.descriptions.get(key);
    if (known) return known;
    const path = `${PROJECT}/project-${this.descriptions.size}.json`;
    const description = { arguments: applyProperties(this.compilerArguments, properties), runtimeAssemblies: [] };
    this.host.WriteFile(path, new TextEncoder().encode(JSON.stringify(description)));
    this.descriptions.set(key, path);
    return path;
  }
}
