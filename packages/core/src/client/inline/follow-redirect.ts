// The script of a redirect's page, whose refresh tag alone would drop the query and the hash. `tsup.config.ts` minifies
// this file into a string.
const target = new URL(document.links[0]!.href);
target.search ||= location.search;
target.hash ||= location.hash;
location.replace(target);
