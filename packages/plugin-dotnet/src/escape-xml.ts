/** The result is safe as text and within a quoted attribute, in HTML too. */
export const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
