import { emptyNeeds } from '../bundle/plan.ts';
import { loadProject, projectKey } from '../config/load-project.ts';
import { collectContent } from '../content/collect.ts';
import { PageStore } from '../pages/page-store.ts';
import type { Problem } from '../types/problem.ts';
import { toProblems } from '../util/problems.ts';
import { Snapshot, type Session } from './snapshot.ts';
import { Watcher } from './watcher.ts';

export type SiteState = { snapshot: Snapshot; problems: Problem[] } | { snapshot?: undefined; problems: Problem[] };

/** Follows a site's files, and reads it again when it is next asked for. */
export class LiveSite {
  /** Changes with every edit, and with every start of the server. */
  revision = Date.now();
  readonly #dir: string;
  readonly #watcher: Watcher;
  #session?: Session;
  #state?: SiteState;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(dir: string, onChange: () => void) {
    this.#dir = dir;
    this.#watcher = new Watcher(dir, () => {
      this.revision++;
      void this.#enqueue(() => (this.#state = undefined));
      onChange();
    });
  }

  /** Runs `task` once all earlier ones have ended. */
  use<Result>(task: (state: SiteState) => Promise<Result>): Promise<Result> {
    return this.#enqueue(async () => task((this.#state ??= await this.#read())));
  }

  #enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #read(): Promise<SiteState> {
    try {
      const project = await loadProject(this.#dir, 'dev');
      const watch = (file: string) => this.#watcher.add(file);
      if (project.seed.module.output !== this.#session?.project.seed.module.output) {
        const key = projectKey(project);
        this.#session = {
          project,
          key,
          store: new PageStore(project, key),
          needs: emptyNeeds(),
          assets: new Map(),
          watch,
        };
      }
      const content = await collectContent(this.#session.project);
      [...Object.keys(project.seed.module.inputs), ...content.watch].forEach(watch);
      return { snapshot: new Snapshot(this.#session, content), problems: content.problems };
    } catch (error) {
      return { problems: toProblems(error) };
    }
  }
}
