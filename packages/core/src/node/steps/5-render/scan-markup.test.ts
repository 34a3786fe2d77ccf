import { expect, it } from 'vitest';
import { scanMarkup } from './scan-markup.ts';

it('splits off the tags that React moved to the start, and no later ones', () => {
  const head = [
    '<title>A &amp; &lt;b&gt;</title>',
    '<meta name="a" content="x>y"/>',
    '<script async="" src="/a.js"></script>',
  ];
  const body = '<svg><title>Icon</title></svg><meta name="late"/>';
  const scan = scanMarkup(head.join('') + body);
  expect(scan.hoisted.map(({ html }) => html)).toEqual(head);
  expect([scan.hoisted[0].text, scan.body]).toEqual(['A & <b>', body]);
});

it('reads attributes as a browser does, and nothing in comments, scripts or text', () => {
  const scan = scanMarkup(`<H2 title="a>b" ID=one></H2><a name='two' href="/caf&eacute;?a&amp;b"></a>
    <!-- <p id="comment"> --><script type="application/json">"<p id=script>"</script><code> id="text"</code>
    <a href="/skipped" data-unchecked></a><a href="https://example.com"></a><a href="#one"></a><img src="a.png">`);
  expect(scan).toMatchObject({ anchors: ['one', 'two'], hasInlineScript: false });
  expect([[...scan.hrefs], [...scan.sources]]).toEqual([['/café?a&b'], ['a.png']]);
});
