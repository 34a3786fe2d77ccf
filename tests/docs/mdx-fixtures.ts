/** Plain JavaScript, so that Node can load it for the reference too. */
export const COMPONENTS = `
import { Children, cloneElement, createContext, createElement as h, isValidElement, useContext } from 'react';

const textOf = (node) => Children.toArray(node).map((one) => (isValidElement(one) ? textOf(one.props.children) : one)).join('');
const shapeOf = (node) =>
  Children.toArray(node).map((one) => {
    if (!isValidElement(one)) return one;
    return [typeof one.type === 'string' ? one.type : 'component', one.props.className, shapeOf(one.props.children)];
  });

export const Steps = ({ children }) => h('ol', null, Children.toArray(children).map((child, key) => h('li', { key }, child)));
export const Text = ({ children }) => h('output', null, textOf(children));
export const Shape = ({ children }) => h('output', null, JSON.stringify(shapeOf(children)));
export const Props = (props) => h('output', null, JSON.stringify(Object.entries(props).sort()));
export const Only = ({ children }) => cloneElement(Children.only(children), { className: 'only' });
export const Reverse = ({ children }) => Children.toArray(children).reverse();
export const If = ({ on, children }) => (on ? children : null);
export const Call = ({ children }) => children('called');
export const Slot = ({ title }) => h('header', null, title);
export const Fence = ({ children: { props } }) => h('output', null, props.children.props.className, props.children.props.children);
export const Theme = createContext('light');
export const Themed = () => useContext(Theme);
export const Kit = { Box: ({ children }) => h('section', null, children) };
export default ({ children }) => h('mark', null, children);
`;

export const PARTIALS = {
  '_greeting.mdx': 'Hello, *{props.who}*.',
  '_frame.mdx': '<aside>\n\n{props.children}\n\n</aside>',
  '_sum.mdx': 'export const add = (a, b) => a + b;\n\n{add(props.n, 1)}',
  '_exports.mdx':
    "export const version = '2.1';\nexport const Loud = ({ word }) => <b>{word.toUpperCase()} {version}</b>;",
  '_nested.mdx': "import Sum from './_sum.mdx';\n\n<Sum n={props.n * 10} />",
};

/** Each page also imports all of `COMPONENTS`, and `Badge` is registered. */
export const PAGES = {
  'three paragraphs as three children': '<Steps>\n\nOne\n\n*Two*\n\nThree\n\n</Steps>',
  'the text of children': '<Text>\n\nSome *marked* `text` & more\n\n- a\n- b\n\n</Text>',
  'the text of a fence': '<Text>\n\n```js\nlet a = 1 < 2;\n\n  a++;\n```\n\n</Text>',
  'the code element of a fence': '<Fence>\n```js title="a"\nlet a;\n```\n</Fence>',
  'the shape of blocks': '<Shape>\n\n## Title\n\n> quote\n\n1. a\n2. b\n   - c\n\n---\n\n</Shape>',
  'the shape of a line': 'In <Shape>a **b** [c](https://a.example) `d`</Shape> line',
  'the shape of a table': '<Shape>\n\n| a | b |\n|---|---|\n| 1 | *2* |\n\n</Shape>',
  'the shape of tags':
    '<Shape>\n  <ul className="x">\n    <li>a</li>\n    <li>b</li>\n  </ul>\n  <Badge>c</Badge>\n</Shape>',
  'values as children': "<Shape>{1}{'a'}{null}{true}{[2, 3]}</Shape>",
  'an only child that is cloned': '<Only>\n\nA paragraph\n\n</Only>',
  'children in another order': '<Reverse>\n\nOne\n\nTwo\n\n</Reverse>',
  'children that are left out': '<If on={false}>\n\nNo\n\n</If>\n\n<If on>\n\nYes\n\n</If>',
  'nested components': '<Steps>\n<Text>\n\n*a*\n\n</Text>\n<Steps>\n\nb\n\nc\n\n</Steps>\n</Steps>',
  'a function as a child': '<Call>{(word) => <i>{word}</i>}</Call>',
  'an element as a prop': '<Slot title={<>A <Badge>b</Badge></>} />',
  'constant props': '<Props a="1" b={2} c d={null} e={[1, { f: `g` }]} h={-1} i="&amp;" />',
  'spread props': 'export const own = { a: 1, b: 2 };\n\n<Props a={0} {...own} b={3} c={own.a + 1} />',
  'a registered component in an expression': "{['a', 'b'].map((x) => <Badge key={x}>{x}</Badge>)}",
  'a registered component in an export': 'export const New = () => <Badge>new</Badge>;\n\nIt is <New />.',
  'a declaration over a registered name': 'export const Badge = () => <u>own</u>;\n\n<Badge /> {<Badge />}',
  'a member as a component': '<Kit.Box>\n\nIn a box\n\n</Kit.Box>',
  'a default import': "import Mark from '../components.js';\n\nA <Mark>*marked*</Mark> word",
  'a namespace import': "import * as all from '../components.js';\n\n<all.Text>*a*</all.Text>",
  'a context': '<Theme.Provider value="dark">\n\nIt is <Themed />.\n\n</Theme.Provider>',
  hooks:
    "import { useState } from 'react';\nexport function Count() {\n  const [count] = useState(4);\n\n  return <b>{count}</b>;\n}\n\n<Count />",
  'top-level await': 'export const v = await Promise.resolve(3);\n\nIt is {v}.',
  'a dynamic import': "export const { Text: Late } = await import('../components.js');\n\n<Late>*a*</Late>",
  'a list that code changes':
    'export const list = [3, 1, 2];\nexport const sorted = list.sort();\n\n{list[0]} and {list.length}',
  'an object that is the same in two places': 'export const a = {};\nexport const b = a;\n\n{String(a === b)}',
  'a variable that changes': 'export let n = 0;\nexport const first = ++n;\n\n{n}',
  'a function that is used above its declaration': '{twice(2)}\n\nexport function twice(n) { return n * 2; }',
  'a class':
    'export class Box { #n = 2; get n() { return this.#n; } static of() { return new Box(); } }\n\n{Box.of().n}',
  destructuring: 'export const { a, b: [c = 3] } = { a: 1, b: [] };\n\n{a + c}',
  'a name that a function shadows': "export const word = 'outer';\n\n{['inner'].map((word) => word)} {word}",
  operators: "{1 + 2} {'1' + 2} {2 ** 3} {null ?? 'a'} {({}).a?.b} {0 && 'a'} {`${1 + 1}`} {typeof Text} {1e21}",
  'values that show nothing': 'a{null}b{undefined}c{true}d{false}e{0}f{/* note */}g',
  conditions: 'export const on = true;\n\n{on ? <p>Yes</p> : <p>No</p>}\n\n{!on && <p>Never</p>}',
  'a layout': 'export default function Layout({ children }) { return <article>{children}</article>; }\n\nInside',
  'styles and attributes':
    '<div style={{ marginTop: 4 }} className="a" aria-hidden={true} data-on={false} hidden={false} tabIndex={0}>\n\n*a*\n\n</div>',
  'a computed attribute': "export const id = () => 'x';\n\n<label htmlFor={id()} draggable={false}>a</label>",
  'elements on lines of their own': '<div>\n  <b>a</b>\n  <i>b</i>\n</div>',
  fragments: '<>\n\nOne\n\n</>\n\nTwo <>*three*</>',
  'an SVG': '<svg viewBox="0 0 1 1"><path strokeWidth={2} d="M0 0" /></svg>',
  'components in lists and tables': '- <Badge>a</Badge> b\n- It is {1 + 1}\n\n| a |\n|---|\n| <Badge>b</Badge> c |',
  'indented Markdown': '<Kit.Box>\n    ## Title\n\n    - a\n    - b\n</Kit.Box>',
  'escapes and entities': '\\<a> \\{b} &copy; &#123; {"<c>"} <b title="&quot;">&lt;</b>',
  GFM: '~~a~~ www.a.example\n\n1. b\n\n   c\n\n[d]\n\n[d]: https://d.example "Title"',
  'a partial with props':
    "import Greeting from './_greeting.mdx';\n\n<Greeting who=\"you\" />\n\n<Greeting who={'me'.repeat(2)} />",
  'a partial with children': "import Frame from './_frame.mdx';\n\n<Frame>\n\n*In* {1 + 1}\n\n</Frame>",
  'partials with names of their own':
    "import Nested from './_nested.mdx';\nexport const add = () => 'own';\n\n<Nested n={1} />\n\n<Nested n={2} />\n\n{add()}",
  'the exports of a partial': 'import { Loud, version as v } from \'./_exports.mdx\';\n\n<Loud word="a" /> in {v}',
};
