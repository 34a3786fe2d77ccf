import path from 'node:path';
import { code, escape, facts, unsearched, webLink } from '../markdown.ts';
import { namespaceStem, type TypePage } from './catalog.ts';
import type { Context } from './context.ts';
import { sourceUrl } from './declarations.ts';
import { outerId } from './names.ts';
import { codeLink, referenceTo } from './references.ts';
import type { ApiAssembly } from './types.ts';

/** `Class, return value` for `Class` and `ReturnValue`. These are C#'s own terms, and stay English. */
function targetsText(targets: string[]): string {
  const text = targets.map((name) => name.replace(/\B[A-Z]/g, ' $&').toLowerCase()).join(', ');
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** `api.version` is that of the first package. */
function versionOf({ options, assemblies }: Context, assembly: ApiAssembly): string | undefined {
  return (assembly.package === assemblies[0]!.package && options.version) || assembly.version;
}

/** Where a type comes from, and how it relates to others. */
export function typeFacts(context: Context, page: TypePage): string {
  const { catalog, relations, say } = context;
  const { type } = page;
  const { usage, namespace, bases = [] } = type;
  const links = (names: string[], separator = ', '): string =>
    names.map((name) => codeLink(catalog, name)).join(separator);
  const assembly = context.assemblies.find(({ name }) => name === type.assembly) ?? { name: type.assembly };
  const version = escape(versionOf(context, assembly) ?? '');
  const outer = catalog.get(outerId(type));
  const targets = context.overlays.get(page)!.written.targets ?? usage?.targets;
  const source = sourceUrl(context, page, type);
  const children = relations.childrenOf(page).map((child) => referenceTo(child.type));
  const assemblyText = assembly.package
    ? assembly.name !== namespace && code(assembly.name)
    : `${code(assembly.name)} ${version}`;
  const frameworks = (type.frameworks ?? assembly.frameworks ?? []).join(', ');
  return facts({
    [say('namespace')]: namespace && `[${code(namespace)}](./${namespaceStem(namespace)}.md)`,
    [say('declaredIn')]: outer && links([referenceTo(outer.type)]),
    [say('package')]: assembly.package && unsearched(`${code(assembly.package)} ${version}`),
    [say('assembly')]: assembly.name !== assembly.package && assemblyText,
    [say('frameworks')]: frameworks && unsearched(escape(frameworks)),
    [say('source')]: source && webLink(escape(path.posix.basename(type.source!)), source),
    [say('appliesTo')]: targets && targetsText(targets),
    [say('repeatable')]: usage && say(usage.allowMultiple ? 'yes' : 'no'),
    [say('inherited')]: usage && !usage.inherited && say('no'),
    // The declaration shows the direct base already.
    [say('inheritance')]: bases.length > 1 && links([...bases, type.name], ' → '),
    [say(type.kind === 'interface' ? 'implementedBy' : 'derivedTypes')]:
      children.length > 0 && unsearched(links(children)),
  });
}
