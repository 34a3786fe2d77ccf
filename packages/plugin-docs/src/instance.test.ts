import path from 'node:path';
import { expect, it } from 'vitest';
import { locateInVersion } from './instance.ts';

it.each([
  ['default', 'versioned_docs/version-1.0/g/a.md', 'g/a.md', 'versioned_docs/version-1.0'],
  ['default', 'i18n/de/docs/version-1.0/a.md', 'a.md', 'versioned_docs/version-1.0'],
  ['default', 'i18n/de/docusaurus-plugin-content-docs/current/a.md', 'a.md', undefined],
  ['my_sdk', 'my_sdk_versioned_docs/version-2/a.md', 'a.md', 'my_sdk_versioned_docs/version-2'],
  ['sdk', 'i18n/de/docs-sdk/version-2/a.md', 'a.md', 'sdk_versioned_docs/version-2'],
  ['sdk', 'versioned_docs/version-2/a.md', undefined, undefined],
  ['default', 'i18n/de/docs-sdk/current/a.md', undefined, undefined],
  ['default', 'docs/version-2/a.md', undefined, undefined],
])('locates a file of the instance %s at %s', (id, file, inVersion, folder) => {
  const site = path.resolve('site');
  const found = locateInVersion(site, id, path.join(site, file));
  expect([found?.path, found?.releasedFolder]).toEqual([inVersion, folder && path.join(site, folder)]);
});
