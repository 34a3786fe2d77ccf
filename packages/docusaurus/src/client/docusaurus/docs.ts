// These hooks load a list of all the docs. Those that need only the current page are in `doc.ts`.
import instances from '@generated/docs-data';
import { usePage, useSite } from '@mapdocs/core/client';
import type { DocsVersion, PageVersion } from '@mapdocs/plugin-docs';
import { useMemo } from 'react';

export { useCurrentSidebarCategory, useDoc, useDocsSidebar } from './doc.ts';

type Instance = { path: string; versions: DocsVersion[] };

const usePageVersion = () => usePage().props.version as PageVersion | undefined;

export function useAllDocsData(): Record<string, Instance> {
  const { locale } = useSite();
  return useMemo(() => {
    const entries = instances.map(({ id, versionsByLocale }) => {
      const versions = (versionsByLocale[locale] ?? []).map((version) => ({
        ...version,
        // Docusaurus's path has no slash at its end, and sites append to it.
        path: version.path.replace(/(?<=.)\/$/, ''),
        docs: [...version.docs, ...version.listings],
      }));
      return [id, { path: versions.find(({ isLast }) => isLast)?.path ?? '/', versions }] as const;
    });
    return Object.fromEntries(entries);
  }, [locale]);
}

export function useDocsData(pluginId = 'default'): Instance {
  const instance = useAllDocsData()[pluginId];
  if (!instance) throw new Error(`There is no docs plugin with the id "${pluginId}".`);
  return instance;
}

export const useVersions = (pluginId?: string): DocsVersion[] => useDocsData(pluginId).versions;

export const useLatestVersion = (pluginId?: string) => useVersions(pluginId).find(({ isLast }) => isLast)!;

export function useActiveVersion(pluginId = 'default'): DocsVersion | undefined {
  const shown = usePageVersion();
  return useVersions(pluginId).find(({ name }) => shown?.instance === pluginId && shown.name === name);
}

export function useActivePlugin(): { pluginId: string; pluginData: Instance } | undefined {
  const all = useAllDocsData();
  const pluginId = usePageVersion()?.instance;
  return pluginId === undefined ? undefined : { pluginId, pluginData: all[pluginId]! };
}

export function useActivePluginAndVersion() {
  const activePlugin = useActivePlugin();
  const name = usePageVersion()?.name;
  const activeVersion = activePlugin?.pluginData.versions.find((version) => version.name === name);
  return activePlugin && { activePlugin, activeVersion };
}

export function useActiveDocContext(pluginId?: string) {
  const { path } = usePage();
  const activeVersion = useActiveVersion(pluginId);
  const activeDoc = activeVersion?.docs.find((doc) => doc.path === path);
  const alternates = useVersions(pluginId).flatMap(({ name, docs }) =>
    docs.filter(({ id }) => id === activeDoc?.id).map((doc) => [name, doc] as const),
  );
  return { activeVersion, activeDoc, alternateDocVersions: Object.fromEntries(alternates) };
}

export function useDocsVersion() {
  const shown = usePageVersion();
  const version = useActivePluginAndVersion()?.activeVersion;
  if (!shown || !version) throw new Error('useDocsVersion was called outside the docs.');
  const docs = Object.fromEntries(version.docs.map((doc) => [doc.id, doc]));
  const { name, label, isLast } = version;
  return { pluginId: shown.instance, version: name, label, isLast, banner: shown.banner ?? null, docs };
}

export function useDocById(id?: string) {
  const { docs } = useDocsVersion();
  return id === undefined ? undefined : docs[id];
}
