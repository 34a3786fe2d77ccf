import { createHash } from 'node:crypto';
import type { ContentSecurityPolicy, HeadTag } from '../../../shared/types/head.ts';
import { escapeHtml, isCodeType, scriptText } from '../../util/html.ts';
import type { Project } from '../1-config/load-project.ts';

const UNSAFE_INLINE = "'unsafe-inline'";

/** What the config and the plugins add to the policy. */
function additions({ config }: Project, directive: keyof ContentSecurityPolicy): string[] {
  const policies = [
    config.contentSecurityPolicy || {},
    ...config.plugins.map((plugin) => plugin.contentSecurityPolicy),
  ];
  return policies.flatMap((policy) => policy?.[directive] ?? []);
}

export const allowsInlineScripts = (project: Project): boolean =>
  project.config.contentSecurityPolicy === false || additions(project, 'script-src').includes(UNSAFE_INLINE);

function scriptOrigin({ attributes }: HeadTag): string[] {
  const src = String(attributes?.src);
  // A source with no scheme takes the page's, as such a URL does.
  const origin = src.startsWith('//') ? URL.parse(`https:${src}`)?.host : URL.parse(src)?.origin;
  return origin && origin !== 'null' ? [origin] : [];
}

function scriptHash({ attributes, innerHTML }: HeadTag): string[] {
  if (!innerHTML || !isCodeType(attributes?.type)) return [];
  return [`'sha256-${createHash('sha256').update(scriptText(innerHTML)).digest('base64')}'`];
}

/** The Content-Security-Policy of a document, which admits the scripts among these tags. */
export function policyTag(project: Project, tags: HeadTag[]): string {
  if (project.config.contentSecurityPolicy === false) return '';
  const scripts = tags.filter(({ tagName }) => tagName === 'script');
  // Browsers ignore 'unsafe-inline' beside a hash.
  const hashes = allowsInlineScripts(project) ? [] : scripts.flatMap(scriptHash);
  const objects = additions(project, 'object-src');
  const directives = {
    'script-src': ["'self'", ...hashes, ...scripts.flatMap(scriptOrigin), ...additions(project, 'script-src')],
    'object-src': objects.length > 0 ? objects : ["'none'"],
    'base-uri': ["'self'", ...additions(project, 'base-uri')],
  };
  const policy = Object.entries(directives).map(([name, sources]) => [name, ...new Set(sources)].join(' '));
  // The keywords keep their quotes, which are safe within the attribute and shorter.
  const content = escapeHtml(policy.join('; ')).replaceAll('&#x27;', "'");
  return `<meta http-equiv="Content-Security-Policy" content="${content}">`;
}
