import { listOf, type Draft, type Options } from './draft.ts';

export function addRedirects(options: Options, draft: Draft, name: string): void {
  const { redirects, createRedirects, fromExtensions, toExtensions, ...others } = options;
  draft.redirects.push(...listOf<Draft['redirects'][number]>(redirects));
  draft.redirectSources.push(...listOf<Draft['redirectSources'][number]>(createRedirects));
  for (const extension of listOf<string>(fromExtensions)) {
    draft.redirectSources.push((path) => {
      const bare = path.replace(/\/$/, '');
      return bare && !bare.endsWith(`.${extension}`) ? `${bare}.${extension}` : undefined;
    });
  }
  for (const extension of listOf<string>(toExtensions)) {
    draft.redirectSources.push((path) => {
      const bare = path.replace(/\/$/, '');
      return bare.endsWith(`.${extension}`) ? bare.slice(0, -`.${extension}`.length) : undefined;
    });
  }
  draft.report.addOptions(name, { ...others, id: undefined });
}
