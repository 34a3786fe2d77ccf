import { LAYOUT } from '../script/declare.ts';
import { registeredName, type Scope } from '../script/scope.ts';
import { isTagName } from '../syntax/nodes.ts';
import type { PageContext } from './context.ts';

/** Finds the registered component that a tag's name stands for. */
export function registeredAs(name: string, scope: Scope, { components }: PageContext): string | undefined {
  const binding = scope.bindings.get(name.replace(/\..*/, ''));
  if (!binding) return components.includes(name) ? name : undefined;
  return binding.kind === 'import' && !name.includes('.') ? registeredName(binding.specifier, components) : undefined;
}

/** An author's component may look into its children, and may leave them out. In MDX, a layout cannot look into them. */
export function isAuthorsComponent(name: string | null, scope: Scope, page: PageContext): boolean {
  if (!name || isTagName(name) || name === LAYOUT) return false;
  const registered = registeredAs(name, scope, page);
  if (registered) return page.readsChildren.includes(registered);
  const binding = scope.bindings.get(name);
  return !(binding?.kind === 'import' && binding.specifier.startsWith('@docusaurus/'));
}
