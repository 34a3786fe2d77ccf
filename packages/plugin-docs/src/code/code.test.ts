import { describe, expect, it } from 'vitest';
import { md } from '../../test/support.ts';

describe('code', () => {
  const block = async (info, code, files = {}) => (await md(`\`\`\`${info}\n${code}\n\`\`\``, files)).body[0].props;

  it.each(['title="a b.cs"', "title='a b.cs'", 'junk {x} title="a b.cs" more=1'])('reads %s', async (meta) => {
    expect(await block(`cs ${meta}`, 'a')).toEqual({ lines: ['a'], language: 'cs', title: 'a b.cs' });
  });

  it('reads ranges and line numbers', async () => {
    expect(await block('js{1,3-4} title=a.js showLineNumbers', 'a\nb\nc\nd')).toMatchObject({
      language: 'js',
      title: 'a.js',
      highlighted: [1, 3, 4],
      firstLineNumber: 1,
    });
    expect(await block('title="{2}" showLineNumbers=7 {2-99999999999}', 'a\nb')).toEqual({
      lines: ['a', 'b'],
      title: '{2}',
      highlighted: [2],
      firstLineNumber: 7,
    });
  });

  it.each(['// $', '# $', '<!-- $ -->', '/* $ */', '{/* $ */}', '-- $', "' $"])(
    'highlights by comments like %s',
    async (comment) => {
      const [next, start, end] = ['next-line', 'start', 'end'].map((name) => comment.replace('$', `highlight-${name}`));
      expect(await block('', [next, 'a', 'b', `  ${start}`, 'c', 'd', end, 'e'].join('\n'))).toEqual({
        lines: [...'abcde'],
        highlighted: [1, 3, 4],
      });
    },
  );

  it('shows the comments in an example of Markdown', async () => {
    expect((await block('md', '// highlight-next-line\na')).lines).toEqual(['// highlight-next-line', 'a']);
  });

  it('takes the signs off a diff', async () => {
    expect(await block('diff-txt', ' a\n-b\n+c')).toMatchObject({ lines: ['a', 'b', 'c'], removed: [2], added: [3] });
  });

  it('colours each line on its own, and escapes it', async () => {
    expect((await block('C#', '/* <a>\n& */ int')).lines).toEqual([
      '<span class="tok-comment">/* &lt;a></span>',
      '<span class="tok-comment">&amp; */</span> <span class="tok-keyword">int</span>',
    ]);
  });

  it.each(['nonsense', 'constructor', '../core', 'all', 'txt'])(
    'shows the language %s as plain text',
    async (language) => {
      expect((await block(language, 'if <a>')).lines).toEqual(['if &lt;a>']);
    },
  );

  it('colours a block the same whatever was loaded before', async () => {
    const code = '<script>var a</script>';
    const before = await block('xml', code);
    expect((await block('html', code)).lines[0]).toContain('tok-keyword');
    expect([(await block('xml', code)).lines, (await block('svg', code)).lines]).toEqual([before.lines, before.lines]);
  });

  const files = {
    'src/a.cs': 'a\r\n  #region One\r\n  b\r\n  // #region Inner\r\n    c\r\n  // #endregion\r\n  #endregion\r\nd\r\n',
  };
  it.each([
    ['file=../src/a.cs region=One', ['b', '  c']],
    ['file=@site/src/a.cs#Inner', ['c']],
    ['file="<rootDir>/src/a.cs#L3"', ['b']],
  ])('includes %s', async (meta, lines) => {
    expect((await block(`txt ${meta}`, '', files)).lines).toEqual(lines);
  });

  it('names a missing file or region', async () => {
    expect((await md('```cs file=../src/b.cs\n```\n\n```cs file=../src/a.cs region=Ine\n```', files)).problems).toEqual(
      [
        'error docs/a.md:1:1 The file "../src/b.cs" does not exist. Did you mean "../src/a.cs"?',
        'error docs/a.md:4:1 "../src/a.cs" has no region "Ine". Did you mean "One"?',
      ],
    );
  });

  it('highlights raw text in a CodeBlock at build time', async () => {
    const text =
      'import CodeBlock from \'@theme/CodeBlock\';\nimport source from \'!!raw-loader!./a.js\';\n\n<CodeBlock language="js" title="a">{source}</CodeBlock>';
    const { body, imports, module } = await md(text, { 'docs/a.js': 'let\n' });
    expect([body[0].props, imports, module]).toEqual([
      { lines: ['<span class="tok-keyword">let</span>'], language: 'js', title: 'a' },
      [],
      undefined,
    ]);
  });

  it('makes a diagram of a mermaid fence', async () => {
    expect(await block('mermaid', 'graph TD')).toEqual({ source: 'graph TD' });
  });
});
