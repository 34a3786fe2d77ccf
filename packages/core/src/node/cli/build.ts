import { buildSite } from '../build/build-site.ts';
import { loadProject } from '../steps/1-config/load-project.ts';
import { count, groupProblems, paint, printProblems } from './print.ts';

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

function showStatus(text: string): void {
  if (process.stdout.isTTY) process.stdout.write(`\r\x1B[K${text}`);
}

/** Resolves to whether it succeeded. */
export async function build(dir: string, useCache: boolean): Promise<boolean> {
  const times: string[] = [];
  let current = { name: 'config', start: 0 };
  function step(name: string): void {
    const start = performance.now();
    times.push(`${current.name} ${seconds(start - current.start)}`);
    current = { name, start };
    showStatus(name && `Building: ${name}`);
  }

  const report = await buildSite(await loadProject(dir, 'build'), useCache, {
    step,
    progress: (done, total) => showStatus(`Building: ${current.name} ${done}/${total}`),
    notice: console.log,
  });
  step('');

  const groups = groupProblems(dir, report.problems);
  const total = (severity: string) =>
    groups.reduce((sum, group) => sum + (group.severity === severity ? group.places.length || 1 : 0), 0);
  printProblems(groups);
  const warnings = count(total('warning'), 'warning');
  if (total('error') > 0) {
    console.error(
      `${paint('red', 'The build failed')} with ${count(total('error'), 'error')} and ${warnings}. build/ is unchanged.`,
    );
    return false;
  }
  console.log(
    `${paint('green', `Built ${count(report.pages, 'page')}`)} into build/ in ${seconds(performance.now())}, with ${warnings}.`,
  );
  console.log(
    paint('dim', `  ${report.compiled} compiled, ${report.cached} from the cache, ${report.rendered} rendered`),
  );
  console.log(paint('dim', `  ${times.join(', ')}`));
  return true;
}
