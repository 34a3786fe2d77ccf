import type { Element } from 'hast';
import type { Code } from 'mdast';
import convert from 'npm-to-yarn';
import { parseMeta } from '../code/meta.ts';
import type { PageContext } from './context.ts';
import { element } from './roles.ts';

const LABELS = { npm: 'npm', yarn: 'Yarn', pnpm: 'pnpm', bun: 'Bun' };
type Manager = keyof typeof LABELS;

/** The start of a line, with any prompt, or the operator after another command. */
const BEFORE_COMMAND = String.raw`(?:^[ \t]*(?:[$>] )?|[;&|][ \t]*)(?:\w+=\S* +)*`;
/** A quoted text, a continued line, or any character that neither ends the command nor starts a comment. */
const IN_COMMAND = String.raw`"[^"\n]*"|'[^'\n]*'|\\\n|(?![ \t]*(?:[;&|]|$)|[ \t]+#).`;
const NPM_COMMAND = new RegExp(`(?<=${BEFORE_COMMAND})np[mx] (?:${IN_COMMAND})+`, 'gm');

const NOT_CONVERTED = "# couldn't auto-convert command";

/** Given a whole script, the library skips some commands and takes "npm" in a comment for one. */
function convertScript(script: string, manager: Manager): string {
  if (manager === 'npm') return script;
  return script.replace(NPM_COMMAND, (command) => {
    const converted = convert(command, manager);
    return converted.includes(NOT_CONVERTED) ? command : converted;
  });
}

/** Makes a tab for each package manager of a fence that is marked `npm2yarn`. Undefined for any other fence. */
export function packageTabs(node: Code, page: PageContext, toElement: (code: Code) => Element): Element | undefined {
  const isMarked = node.meta?.includes('npm2yarn') && parseMeta(node.lang, node.meta).options.has('npm2yarn');
  if (!isMarked || !page.components.includes('Tabs')) return undefined;
  const tabs = (Object.keys(LABELS) as Manager[]).map((manager) => {
    // A search would otherwise find the same package four times.
    const data = manager === 'npm' ? node.data : { ...node.data, search: false as const };
    const code = toElement({ ...node, value: convertScript(node.value, manager), data });
    const props = { value: manager, label: LABELS[manager] };
    return element('div', [code], { kind: 'component', component: 'TabItem', props });
  });
  return element('div', tabs, { kind: 'component', component: 'Tabs', props: { groupId: 'npm2yarn' } });
}
