import path from 'node:path';
import { code, escape, facts, unsearched, webLink } from '../markdown.ts';
import { namespaceStem, type TypePage } from './catalog.ts';
import { overlayOf, type Context } from './context.ts';
import { sourceUrl } from './declarations.ts';
import { outerId } from './names.ts';
import { codeLink, referenceTo } from './references.ts';
import type { ApiAssembly } from './types.ts';

/** Returns `Class, return value` for `Class` and `ReturnValue`. These are C#'s own terms, and stay English. */
function targetsText(targets: string[]): string {
  const text = targets.map((name) => name.replace(/\B[A-Z]/g, ' $&').toLowerCase()).join(', ');
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** `api.version` applies only to the first package. */
function versionOf({ options, assemblies }: Context, assembly: ApiAssembly): string | undefined {
  const isFirstPackage = assembly.package === assemblies[0]?.package;
  return isFirstPackage && options.version ? options.version : assembly.version;
}

/** A package's own row has the version, and its assembly is named only where that tells something new. */
function assemblyText(assembly: ApiAssembly, namespace: string, version: string): string | undefined {
  if (!assembly.package) return `${code(assembly.name)} ${version}`;
  const isImplied = assembly.name === assembly.package || assembly.name === namespace;
  return isImplied ? undefined : code(assembly.name);
}

/** Lists where a type comes from, and how it relates to others. */
export function typeFacts(context: Context, page: TypePage): string {
  const { catalog, relations, say } = context;
  const { type } = page;
  const { usage, namespace, bases = [] } = type;
  const links = (names: string[], separator = ', '): string =>
    names.map((name) => codeLink(catalog, name)).join(separator);
  const assembly = context.assemblies.find(({ name }) => name === type.assembly) ?? { name: type.assembly };
  const version = escape(versionOf(context, assembly) ?? '');
  const outer = catalog.get(outerId(type));
  const targets = overlayOf(context, page).written.targets ?? usage?.targets;
  const source = sourceUrl(context, page, type);
  const children = relations.childrenOf(page).map((child) => referenceTo(child.type));
  const frameworks = (type.frameworks ?? assembly.frameworks ?? []).join(', ');
  return facts({
    [say('namespace')]: namespace && `[${code(namespace)}](./${namespaceStem(namespace)}.md)`,
    [say('declaredIn')]: outer && links([referenceTo(outer.type)]),
    [say('package')]: assembly.package && unsearched(`${code(assembly.package)} ${version}`),
    [say('assembly')]: assemblyText(assembly, namespace, version),
    [say('frameworks')]: frameworks && unsearched(escape(frameworks)),
    [say('source')]: source && webLink(escape(path.posix.basename(type.source ?? '')), source),
    [say('appliesTo')]: targets && targetsText(targets),
    [say('repeatable')]: usage && say(usage.allowMultiple ? 'yes' : 'no'),
    [say('inherited')]: usage && !usage.inherited && say('no'),
    // The declaration shows the direct base already.
    [say('inheritance')]: bases.length > 1 && links([...bases, type.name], ' → '),
    [say(type.kind === 'interface' ? 'implementedBy' : 'derivedTypes')]:
      children.length > 0 && unsearched(links(children)),
  });
}
