import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { dotnet } from '../dotnet/fixture.ts';
import { engines } from '../support/engines.ts';
import { serveMapperly } from '../support/mapperly.ts';
import { linkTo, STARTED } from './page.ts';

let origin = '';
beforeAll(async () => {
  origin = await serveMapperly();
});

describe.for(engines)('the playground in $name', ({ isInstalled, start }) => {
  test.skipIf(!isInstalled || !dotnet)('opens a link, compiles an edit and runs it', { timeout: 300_000 }, async () => {
    const driver = await start();
    onTestFinished(() => driver.close());
    const textOf = (pane: string) =>
      expect.poll(() => driver.evaluate((name) => document.querySelector(name)?.textContent ?? '', pane), STARTED);

    const code = '[Mapper] static partial class M { public static partial string ToText(int number); }';
    await driver.goto(`${origin}/playground/${linkTo(code, { usings: ['Riok.Mapperly.Abstractions'] })}`);
    await textOf('.playground-generated').toContain('number.ToString()');
    await driver.click('.playground-source .cm-content');
    await driver.press('Control+a');
    await driver.type('int unused; Console.Write(6 * 7);');
    await textOf('.playground-diagnostics').toContain('CS0168');
    await driver.press('Control+Enter');
    await textOf('.playground-output').toContain('42');
  });
});
