import { beforeAll, describe, expect, test } from 'vitest';
import { dotnet } from '../dotnet/fixture.ts';
import { chromium, newTab, visit } from '../support/browser.ts';
import { serveMapperly } from '../support/mapperly.ts';
import { linkTo, partsOf, STARTED } from './page.ts';

const mapper = (member: string) => `
[Mapper] public partial class CarMapper { public partial CarDto ToDto(Car car); }
public record Car(int Seats, string ${member});
public record CarDto(int Seats);`;

describe.skipIf(!chromium || !dotnet)('the compiler of the playground', { timeout: 400_000 }, () => {
  let origin = '';
  beforeAll(async () => {
    origin = await serveMapperly();
  });

  test('comes after a retry, answers edits, and runs code from a link only when asked', async () => {
    const tab = await newTab();
    const { editor, generated, diagnostics, output, status, button, ready, write, run } = partsOf(tab);
    const link = linkTo('Console.WriteLine("<img src=x><b>" + 6 * 7);', { usings: ['Riok.Mapperly.Abstractions'] });
    await tab.route('**/compiler-*.bin', (route) => route.abort(), { times: 1 });
    await visit(tab, `${origin}/playground/${link}`);
    await status.getByText('could not be downloaded').waitFor();
    await button('Retry').click();
    await ready();
    expect(tab.paths.filter((url) => /framework-.*\.bin/.test(url))).toHaveLength(1);
    await output.getByText('Press Run').waitFor();
    await run('<img src=x><b>42');
    expect(await output.locator('img, b').count()).toBe(0);

    await write(mapper('Colour'));
    await generated.getByText('new CarDto(car.Seats)').waitFor(STARTED);
    await diagnostics.getByText(/The member Colour on the mapping source type Car/).waitFor();
    await editor.locator('.cm-lintRange-warning').first().hover();
    await tab.locator('.cm-tooltip').getByRole('link', { name: 'RMG020' }).waitFor();
    await run('There is nothing to run');

    await write('int count = "many";');
    await diagnostics.getByText('Error CS0029').waitFor();
    expect(await editor.locator('.cm-lintRange-error').innerText()).toBe('"many"');
    await run('The code has errors');

    await write('Console.Write("before"); await Task.Delay(1); throw new FormatException("after");');
    await run('Unhandled exception. System.FormatException: after');
    expect(await output.innerText()).toContain('before');

    await write('Console.Write(1234.5.ToString("N1", new System.Globalization.CultureInfo("de-CH")));');
    await run(/^1[’']234\.5$/);
    await write('Console.Write(1234.5.ToString("C", new System.Globalization.CultureInfo("ja-JP")));');
    await run('CultureNotFoundException');

    await write(`// ${'long '.repeat(10_000)}`);
    await generated.getByText('more than 50,000 characters').waitFor();
  });

  test('ends a flood, an endless loop and an endless recursion, each with a fresh worker and the text kept', async () => {
    const tab = await newTab();
    const { editor, output, ready, write, run } = partsOf(tab);
    const workers: unknown[] = [];
    tab.on('worker', (worker) => workers.push(worker));
    await visit(tab, `${origin}/playground/${linkTo('while (true) Console.WriteLine("again");')}`);
    await run('stopped after it had printed 20,000 characters');
    expect((await output.locator('pre').textContent())?.length).toBe(20_000);

    await write('Console.WriteLine("started"); while (true) { }');
    await run('stopped after 10 seconds');
    await output.getByText('started').waitFor();

    await write('Console.WriteLine(Down(0)); int Down(int n) => Down(n + 1) + 1;');
    await run('as happens on a stack overflow');
    await editor.getByText('Down(n + 1)').waitFor();

    await ready();
    await write('Console.WriteLine("alive".ToUpper());');
    await run('ALIVE');
    expect(workers).toHaveLength(4);
    expect(tab.paths.filter((url) => url.endsWith('.bin'))).toHaveLength(3);
  });
});
