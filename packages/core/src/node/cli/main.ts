import fs from 'node:fs';
import { BUILT_IN, pluginCommands, type CliCommand } from './commands.ts';
import { groupProblems, printProblems } from './print.ts';
import { ownVersion } from '../util/files.ts';
import { nearest } from '../util/nearest.ts';
import { fail, toProblems } from '../util/problems.ts';

const FLAGS = [
  '--help, -h   Explain a command.',
  '--debug      Show stack traces, and every place of a repeated problem.',
];

const indent = (lines: string[]): string => lines.map((line) => `  ${line}`).join('\n');

function overview(commands: Record<string, CliCommand>): string {
  const width = Math.max(...Object.keys(commands).map(({ length }) => length));
  const rows = Object.entries(commands).map(([name, { description }]) => `${name.padEnd(width)}  ${description}`);
  return `Usage: mapdocs <command>\n\n${indent(rows)}\n\n${indent([...FLAGS, '--version    Print the version.'])}`;
}

async function main(argv: string[], dir: string): Promise<boolean> {
  const has = (...flags: string[]) => flags.some((flag) => argv.includes(flag));
  const args = argv.filter((arg) => !['--debug', '--help', '-h'].includes(arg));
  if (has('--debug')) process.env.MAPDOCS_DEBUG = '1';
  if (args[0] === '--version' || args[0] === '-v') {
    console.log(ownVersion());
    return true;
  }

  const withPlugins = async () => {
    try {
      return { ...BUILT_IN, ...(await pluginCommands(dir)) };
    } catch (error) {
      // A broken config hides only the plugins' commands.
      if (args.length === 0) console.log(`${overview(BUILT_IN)}\n`);
      throw error;
    }
  };
  const commands = Object.hasOwn(BUILT_IN, args[0] ?? '') ? BUILT_IN : await withPlugins();
  const name = [args.slice(0, 2).join(' '), args[0] ?? ''].find((words) => Object.hasOwn(commands, words));
  if (name) {
    const { description, usage = '', flags = [], run } = commands[name]!;
    if (!has('--help', '-h')) return run(args.slice(name.split(' ').length), dir);
    console.log(`Usage: mapdocs ${name} ${usage}\n\n${description}\n\n${indent([...flags, ...FLAGS])}`);
  } else if (args.length === 0 || has('--help', '-h')) console.log(overview(commands));
  else {
    const typed = args.filter((arg, index) => index === 0 || (index === 1 && !arg.startsWith('-'))).join(' ');
    const match = nearest(typed, Object.keys(commands));
    const remedy = `The commands are: ${Object.keys(commands).join(', ')}. A site's plugins can add more.`;
    fail({ message: `"${typed}" is not a command.`, remedy: match ? `Did you mean "${match}"?` : remedy });
  }
  return true;
}

const dir = fs.realpathSync(process.cwd());
const succeeded = await main(process.argv.slice(2), dir).catch((error: unknown) => {
  printProblems(groupProblems(dir, toProblems(error)));
  return false;
});
// A component may have left a timer running, so the process does not wait for its event loop to empty.
process.stderr.write('', () => process.stdout.write('', () => process.exit(succeeded ? 0 : 1)));
