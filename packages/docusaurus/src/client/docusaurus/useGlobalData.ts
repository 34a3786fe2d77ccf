import { useAllDocsData } from './docs.ts';

type ByInstance = Record<string, unknown>;

/** Only the docs have global data here. */
export default function useGlobalData(): Record<string, ByInstance | undefined> {
  return { 'docusaurus-plugin-content-docs': useAllDocsData() };
}

export const useAllPluginInstancesData = (plugin: string): ByInstance | undefined => useGlobalData()[plugin];

export const usePluginData = (plugin: string, id = 'default'): unknown => useAllPluginInstancesData(plugin)?.[id];
