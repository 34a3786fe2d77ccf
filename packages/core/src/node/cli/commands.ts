import { parseArgs, type ParseArgsConfig } from 'node:util';
import { findConfig, loadProject } from '../steps/1-config/load-project.ts';
import { describeError, fail, hasErrors } from '../util/problems.ts';
import { groupProblems, printProblems } from './print.ts';

export interface CliCommand {
  description: string;
  usage?: string;
  /** Lines on its flags. */
  flags?: string[];
  /** Resolves to whether it succeeded. */
  run(args: string[], dir: string): Promise<boolean>;
}

function parse<Config extends ParseArgsConfig>(name: string, config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    return fail({ message: `${describeError(error).split(/\.\s/)[0]}.`, remedy: `See "mapdocs ${name} --help".` });
  }
}

function parseAddress(name: string, args: string[]): { port: number; host: string } {
  const options = {
    port: { type: 'string', short: 'p', default: '3000' },
    host: { type: 'string', default: '127.0.0.1' },
  } as const;
  const { port, host } = parse(name, { args, options }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    fail({ message: `"${port}" is not a port.`, remedy: 'Give a number up to 65535, or 0 for any free port.' });
  }
  return { port: Number(port), host };
}

const SERVER = {
  usage: '[--port <number>] [--host <name>]',
  flags: [
    '--port, -p   Default: 3000. With 0, any free port.',
    '--host       Default: 127.0.0.1, which only this machine can reach.',
  ],
};

export const BUILT_IN: Record<string, CliCommand> = {
  init: {
    description:
      'Start a small site in this folder or the given one, or set up the Docusaurus site there. Never overwrites a file.',
    usage: '[folder]',
    run: async (args, dir) =>
      (await import('./init.ts')).init(dir, parse('init', { args, allowPositionals: true }).positionals[0]),
  },
  dev: {
    description: 'Serve the site while you write, and show each saved edit.',
    ...SERVER,
    run: async (args, dir) => (await import('../dev/dev-server.ts')).dev(dir, parseAddress('dev', args)),
  },
  build: {
    description: 'Write the site to build/.',
    usage: '[--no-cache]',
    flags: ['--no-cache   Compile, bundle and render everything again.'],
    async run(args, dir) {
      const { values } = parse('build', { args, options: { 'no-cache': { type: 'boolean' } } });
      return (await import('./build.ts')).build(dir, !values['no-cache']);
    },
  },
  serve: {
    description: 'Serve build/ as a static host would.',
    ...SERVER,
    run: async (args, dir) => (await import('../serve/serve.ts')).serve(dir, parseAddress('serve', args)),
  },
};

/** Those of the site's plugins; none outside a site. */
export async function pluginCommands(dir: string): Promise<Record<string, CliCommand>> {
  if (!findConfig(dir)) return {};
  const { config, site } = await loadProject(dir, 'build');
  const commands = config.plugins.flatMap((plugin) => Object.entries(plugin.commands ?? {}));
  return Object.fromEntries(
    commands.map(([name, command]) => {
      async function run(args: string[]): Promise<boolean> {
        const problems = await command.run(args, site);
        printProblems(groupProblems(dir, problems));
        return !hasErrors(problems);
      }
      return [name, { ...command, run }];
    }),
  );
}
