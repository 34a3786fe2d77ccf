import * as React from 'react';
import { componentId, componentNames, layoutId, type PageData } from '../shared/page-data.ts';
import type { PageModule } from '../shared/types/page.ts';
import type { AppModules, Module } from './app-modules.ts';

export interface PageCode {
  Layout: React.ElementType;
  components: Record<string, React.ElementType>;
  imports: Module[];
  useValues?: ReturnType<PageModule>;
}

async function loadComponent(app: AppModules, id: string): Promise<React.ElementType> {
  const component = (await app.load(id)).default;
  if (MAPDOCS_SERVER && !component) {
    throw new Error(`The page component ${id} has no default export. Add "export default" to it.`);
  }
  return component as React.ElementType;
}

export async function loadCode(app: AppModules, page: PageData, moduleUrl = page.module): Promise<PageCode> {
  const named = async (name: string) => [name, await loadComponent(app, componentId(name))] as const;
  const [Layout, components, imports, own] = await Promise.all([
    loadComponent(app, layoutId(page.layout)),
    Promise.all([...componentNames(page.body)].map(named)),
    Promise.all(page.imports.map(app.load)),
    moduleUrl ? (import(/* @vite-ignore */ moduleUrl) as Promise<{ default: PageModule }>) : undefined,
  ]);
  return { Layout, components: Object.fromEntries(components), imports, useValues: own?.default({ imports, React }) };
}
