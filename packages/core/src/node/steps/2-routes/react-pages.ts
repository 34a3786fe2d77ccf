import path from 'node:path';
import type { Route } from '../../../shared/types/route.ts';
import type { Site } from '../../../shared/types/site.ts';
import { listFiles } from '../../util/files.ts';

const PAGE = /(?<!\.d|\.test|\.stories)\.[jt]sx?$/;

/** A route in each locale for every component in `src/pages`, except under names that start with `_`. */
export function reactPages(site: Site): Route[] {
  const files = listFiles(path.join(site.dir, 'src/pages')).filter(
    (file) => PAGE.test(file) && !/(^|\/)[_.]/.test(file),
  );
  return site.locales.flatMap(({ name: locale }) =>
    files.map((file) => ({
      path: site.href(file.replace(PAGE, '').replace(/(^|\/)index$/, '/'), locale),
      locale,
      versionPath: site.href('/', locale),
      layout: `@site/src/pages/${file}`,
      props: {},
      title: site.title,
    })),
  );
}
