const ON_MICROSOFT_LEARN =
  /^(System(\.|$)|Microsoft\.(AspNetCore|CodeAnalysis|CSharp|EntityFrameworkCore|Extensions|Win32)\.)/;

/** The page of a framework's type or member, by its uid, with the anchor of the overload. Undefined for any other. */
export function learnUrl(uid: string): string | undefined {
  if (!ON_MICROSOFT_LEARN.test(uid)) return undefined;
  const page = uid.replace(/``\d+|[(*].*/g, '').replace(/[`#]/g, '-');
  const url = `https://learn.microsoft.com/dotnet/api/${page.toLowerCase()}`;
  if (!uid.includes('(')) return url;
  const anchor = uid
    .replaceAll('{', '((')
    .replaceAll('}', '))')
    .replaceAll('[]', '()')
    .replace(/[^\w()@*]+/g, '-');
  return `${url}#${anchor.toLowerCase()}`;
}
