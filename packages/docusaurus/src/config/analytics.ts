import type { HeadTag } from '@mapdocs/core';
import { dist, quote } from '../files.ts';
import { listOf, type Draft, type Options } from './draft.ts';

// `tsup.config.ts` puts the minified code of `inline-scripts/` here when the package is built.
declare const START_GTAG: string;
declare const START_TAG_MANAGER: string;

const GOOGLE = 'https://www.googletagmanager.com';

const inlineScript = (innerHTML: string): HeadTag => ({ tagName: 'script', innerHTML });
const googleScript = (file: string, id = ''): HeadTag => ({
  tagName: 'script',
  attributes: { async: true, src: `${GOOGLE}/${file}?id=${encodeURIComponent(id)}` },
});

export function addGtag({ trackingID, anonymizeIP, ...others }: Options, draft: Draft, name: string): void {
  const ids = listOf<string>(trackingID);
  const settings = quote(anonymizeIP ? { anonymize_ip: true } : {});
  const commands = ids.map((id) => `gtag("config",${quote(id)},${settings})`);
  draft.analytics.push(googleScript('gtag/js', ids[0]), inlineScript([START_GTAG, ...commands].join(';')));
  draft.clientModules.push(dist('client/page-views.js'));
  draft.report.addOptions(name, { ...others, id: undefined });
}

export function addTagManager({ containerId, ...others }: Options, draft: Draft, name: string): void {
  draft.analytics.push(inlineScript(START_TAG_MANAGER), googleScript('gtm.js', containerId as string));
  // A container loads whatever its owner has put into it.
  draft.scriptSources.push('https:');
  draft.report.addOptions(name, { ...others, id: undefined });
}
