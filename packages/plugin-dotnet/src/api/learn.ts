const DOCUMENTED_NAMESPACES = [
  'System',
  'Microsoft.AspNetCore',
  'Microsoft.CodeAnalysis',
  'Microsoft.CSharp',
  'Microsoft.EntityFrameworkCore',
  'Microsoft.Extensions',
  'Microsoft.Win32',
];

const isOnMicrosoftLearn = (uid: string): boolean =>
  uid === 'System' || DOCUMENTED_NAMESPACES.some((namespace) => uid.startsWith(`${namespace}.`));

/** All overloads share a page, so its name lacks a method's arity, its parameters and the star of a group. */
const OVERLOAD_PARTS = /``\d+|[(*].*/g;

/** Returns the URL on Microsoft Learn of a framework's type or member, with the anchor of the overload. */
export function learnUrl(uid: string): string | undefined {
  if (!isOnMicrosoftLearn(uid)) return undefined;
  const page = uid.replace(OVERLOAD_PARTS, '').replace(/[`#]/g, '-');
  const url = `https://learn.microsoft.com/dotnet/api/${page.toLowerCase()}`;
  if (!uid.includes('(')) return url;
  const anchor = uid
    .replaceAll('{', '((')
    .replaceAll('}', '))')
    .replaceAll('[]', '()')
    .replace(/[^\w()@*]+/g, '-');
  return `${url}#${anchor.toLowerCase()}`;
}
