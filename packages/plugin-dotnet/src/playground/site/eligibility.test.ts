import { expect, test } from 'vitest';
import { findObstacle } from './eligibility.ts';

const gaps = {
  missingTypes: {
    'System.Net.Http': ['HttpClient'],
    'System.ComponentModel': ['TypeDescriptor', 'ToolboxItemAttribute'],
  },
  missingNamespaces: ['System.Xml'],
};

function obstacle(text: string, { packages = [], properties = {}, usings = [] } = {}) {
  const code = [{ name: 'Example', usings, properties, files: [{ unit: '', name: 'Example.cs', text }] }];
  const options = { examples: { packages: ['Everywhere@1.0.0'] } };
  return findObstacle({ assembly: { packages, references: [] } }, code, options, gaps);
}

test.each([
  ['class A { }', { packages: ['Everywhere@1.0.0'] }],
  ['class A { }', { properties: { LangVersion: '9', ImplicitUsings: 'disable' } }],
  ['// No HttpClient here.\nclass A { }', {}],
  ['class HttpClient { }', {}],
  ['class A { string TypeDescriptor; }', {}],
  ['using System.XmlLike;', {}],
])('accepts %j with %j', (text, setup) => expect(obstacle(text, setup)).toBeUndefined());

test.each([
  ['class A { }', { packages: ['Other@2.0.0'] }, 'the package Other@2.0.0'],
  ['class A { }', { properties: { NoWarn: 'CS0168' } }, 'need MSBuild'],
  ['class A { }', { properties: { constructor: 'x' } }, 'need MSBuild'],
  ['var client = new HttpClient();', {}, 'HttpClient'],
  ['using System.Xml.Linq;', {}, 'System.Xml'],
  ['class A { }', { usings: ['System.Xml'] }, 'System.Xml'],
  ['using System.ComponentModel;\n[ToolboxItem(false)] class A { }', {}, 'ToolboxItemAttribute'],
  ['partial class A { [GeneratedRegex("a")] partial Regex B(); }', {}, 'GeneratedRegex'],
])('refuses %j with %j', (text, setup, cause) => expect(obstacle(text, setup)).toContain(cause));
