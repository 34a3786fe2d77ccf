// Unicode reserves these two noncharacters for a program's internal use, and `decodeText` removes them from sources.
const TOKEN = /\uFDD0(\d+)\uFDD1/g;

/** Stands for the URL of `page.links[index]` until a build resolves it. */
export const linkToken = (index: number): string => `\uFDD0${index}\uFDD1`;

/** Removes the link tokens from text in which no build will resolve them. */
export const withoutLinkTokens = (text: string): string => text.replace(TOKEN, '');

export const fillLinks = (text: string, hrefs: readonly string[]): string =>
  text.replace(TOKEN, (_, index: string) => hrefs[Number(index)] ?? '');
