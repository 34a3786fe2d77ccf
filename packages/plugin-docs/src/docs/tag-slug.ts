/** Gives a tag's part of a URL. It splits words as Docusaurus does, so that `OpenAPI v3` gives `open-api-v-3` in both. */
export function tagSlug(label: string): string {
  const plain = label
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|['’]/giu, '')
    .replaceAll('ß', 'ss')
    .normalize();
  const words = plain.match(
    /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\d+(?:st|nd|rd|th)\b|\d+|\p{Emoji_Presentation}/gu,
  );
  return words?.join('-').toLowerCase() ?? 'tag';
}
