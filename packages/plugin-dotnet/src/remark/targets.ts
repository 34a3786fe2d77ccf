import path from 'node:path';
import { catalogOf, type Catalog } from '../api/catalog.ts';
import { localId } from '../api/names.ts';
import { uidsOf, type UidTarget } from '../docfx/uids.ts';
import { readApi, readRules } from '../library.ts';
import type { Rule } from '../rules/types.ts';
import { docsFolder, frozenFolder, orElse, relativeTo, type Workspace } from '../workspace.ts';

interface Target {
  stem: string;
  anchor?: string;
}

const HAS_SEVERAL_WORDS = /[a-z][A-Z]/;
const indexes = new WeakMap<Catalog, Map<string, Target | undefined>>();

/** Each way to name a type or a member. A name that could mean two things leads nowhere. */
function indexNames(catalog: Catalog): Map<string, Target | undefined> {
  if (indexes.has(catalog)) return indexes.get(catalog)!;
  const [exact, loose] = [new Map<string, Target | undefined>(), new Map<string, Target | undefined>()];
  const add = (names: typeof exact, name: string, target: Target) =>
    names.set(name, names.has(name) ? undefined : target);
  for (const { type, stem, groups } of catalog.values()) {
    const local = localId(type);
    const short = type.usage ? local.replace(/Attribute(?=-|$)/, '') : local;
    for (const name of new Set([type.id, local, short])) {
      // A single word such as `Mapper` is too likely to mean something else, unless it stands in brackets.
      if (name === local || name === type.id) add(exact, name, { stem });
      else if (HAS_SEVERAL_WORDS.test(name)) add(loose, name, { stem });
      if (type.usage) add(exact, `[${name}]`, { stem });
      for (const { name: member, anchor } of groups) add(exact, `${name}.${member}`, { stem, anchor });
    }
    if (/-\d+$/.test(local)) add(loose, local.replace(/-\d+$/, ''), { stem });
    for (const { name, anchor, overloads } of type.usage ? groups : []) {
      const isOption = HAS_SEVERAL_WORDS.test(name) && overloads[0]!.declaration.endsWith(' set; }');
      if (isOption) add(loose, name, { stem, anchor });
    }
  }
  indexes.set(catalog, new Map([...loose, ...exact]));
  return indexes.get(catalog)!;
}

/** `[assembly: Pair<A, B>(1)]` becomes `[Pair-2]`, and `Option = true` becomes `Option`. */
export function normalize(code: string): string {
  const attribute = /^\[(?:\w+: *)?(.*)\]$/.exec(code)?.[1];
  let name = (attribute ?? code).replace(/^([^(]*)\(.*\)$/, '$1').replace(/^([\w.]+) = .*$|\?$/, '$1');
  for (let before = ''; before !== name;) {
    before = name;
    name = name.replace(/<([^<>]*)>/g, (_, list: string) => `-${list.split(',').length}`);
  }
  return attribute === undefined ? name : `[${name}]`;
}

/** The links from one page to the generated ones. It reads a snapshot only when asked, so few pages depend on it. */
export class Targets {
  private loadedRules?: Rule[];
  private loadedCatalog?: Catalog;

  constructor(
    private readonly workspace: Workspace,
    private readonly page: string,
  ) {}

  get rules(): Rule[] {
    return (this.loadedRules ??= orElse(() => readRules(this.workspace), []));
  }

  private get catalog(): Catalog {
    return (this.loadedCatalog ??= catalogOf(orElse(() => readApi(this.workspace).api, [])));
  }

  get uids(): Map<string, UidTarget> {
    return uidsOf(this.catalog);
  }

  /** A released docs version links within itself, and only to what it had. */
  private href(folder: string, { stem, anchor }: Target): string | undefined {
    const { workspace, page } = this;
    const frozen = frozenFolder(workspace, page);
    const file = path.join(frozen ?? docsFolder(workspace), folder, `${stem}.md`);
    if (file === page && !anchor) return undefined;
    const text = frozen && workspace.read(file);
    const hasAnchor = !anchor || [`{#${anchor}}`, ` id="${anchor}"`].some((mark) => text?.includes(mark));
    if (frozen && !(text && hasAnchor)) return undefined;
    return `@site/${relativeTo(workspace.dir, file)}${anchor ? `#${anchor}` : ''}`;
  }

  toRule(id: string): string | undefined {
    const { diagnostics } = this.workspace.options;
    const isRule = diagnostics && /^\w+\d$/.test(id) && this.rules.some((rule) => rule.id === id);
    return isRule ? this.href(diagnostics.path, { stem: id }) : undefined;
  }

  /** `name` is within the docs. */
  toPage(name: string): string {
    const { workspace, page } = this;
    return `@site/${relativeTo(workspace.dir, path.join(frozenFolder(workspace, page) ?? docsFolder(workspace), name))}`;
  }

  toApi(target: Target): string | undefined {
    const { api } = this.workspace.options;
    return api ? this.href(api.path, target) : undefined;
  }

  toCode(code: string): string | undefined {
    const target = /^[[\p{Lu}]/u.test(code) && indexNames(this.catalog).get(normalize(code));
    return target ? this.toApi(target) : this.toRule(code);
  }
}
