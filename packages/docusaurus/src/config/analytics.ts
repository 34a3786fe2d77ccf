import type { HeadTag } from '@mapdocs/core';
import { dist, quote } from '../files.ts';
import { listOf, type Draft, type Options } from './draft.ts';

const GOOGLE = 'https://www.googletagmanager.com';

const inline = (innerHTML: string): HeadTag => ({ tagName: 'script', innerHTML });
const loaded = (file: string, id = ''): HeadTag => ({
  tagName: 'script',
  attributes: { async: true, src: `${GOOGLE}/${file}?id=${encodeURIComponent(id)}` },
});

export function addGtag({ trackingID, anonymizeIP, ...others }: Options, draft: Draft, name: string): void {
  const ids = listOf<string>(trackingID);
  const settings = quote(anonymizeIP ? { anonymize_ip: true } : {});
  const commands = ['gtag("js",new Date);', ...ids.map((id) => `gtag("config",${quote(id)},${settings});`)];
  const queue = 'window.dataLayer||=[];function gtag(){dataLayer.push(arguments)}';
  draft.analytics.push(loaded('gtag/js', ids[0]), inline(queue + commands.join('')));
  draft.clientModules.push(dist('client/page-views.js'));
  draft.report.addOptions(name, { ...others, id: undefined });
}

export function addTagManager({ containerId, ...others }: Options, draft: Draft, name: string): void {
  const start = '(window.dataLayer||=[]).push({"gtm.start":Date.now(),event:"gtm.js"})';
  draft.analytics.push(inline(start), loaded('gtm.js', containerId as string));
  // A container loads whatever its owner has put into it.
  draft.scriptSources.push('https:');
  draft.report.addOptions(name, { ...others, id: undefined });
}
