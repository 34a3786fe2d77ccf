import type { Problem } from '@mapdocs/core';
import type { Options } from './draft.ts';

const NO_COUNTERPART = 'mapdocs has no counterpart. Check that the site can do without.';

/** The parts of a Docusaurus site that have no effect. Each has a name, such as `themeConfig.prism.theme`. */
export class Report {
  private readonly advice = new Map<string, string>();

  /** A name in `accepted` stands for everything under it too. */
  constructor(private readonly accepted: string[]) {}

  add(name: string, advice = NO_COUNTERPART): void {
    const isUnder = (outer: string) => name.startsWith(outer) && /^($|[./[])/.test(name.slice(outer.length));
    if (!this.accepted.some(isUnder)) this.advice.set(name, advice);
  }

  /** Adds each of the options that is set, with its own advice if there is any. */
  addOptions(owner: string, options: Options, advice: Record<string, string> = {}): void {
    for (const [key, value] of Object.entries(options)) {
      if (value !== undefined) this.add(owner ? `${owner}.${key}` : key, advice[key]);
    }
  }

  /** Returns a single warning, in which the parts with the same advice stand together. */
  toProblems(): Problem[] {
    if (this.advice.size === 0) return [];
    const namesWith = (advice: string) => [...this.advice.keys()].filter((name) => this.advice.get(name) === advice);
    const lines = [...new Set(this.advice.values())].map((advice) => `- ${namesWith(advice).join(', ')}\n  ${advice}`);
    const message = ['These parts of the Docusaurus site have no effect:', ...lines].join('\n');
    const [example] = this.advice.keys();
    const remedy = `To take a part off this list, name it: fromDocusaurus(config, { accept: ['${example}'] }).`;
    return [{ severity: 'warning', message, remedy }];
  }
}
