// The tokens are read from the stylesheet, so that the page which shows them cannot fall behind it.
import css from '../styles/tokens.css?raw';

export type Tokens = Record<string, string>;

function declarationsIn(rules: string): Tokens {
  const declarations = [...rules.matchAll(/(--md-[\w-]+): ([^;]+);/g)];
  return Object.fromEntries(declarations.map(([, name, value]) => [name, value]));
}

const [lightRules = '', darkRules = ''] = css.split("[data-theme='dark']");

export const lightTokens = declarationsIn(lightRules);
export const darkTokens = { ...lightTokens, ...declarationsIn(darkRules) };
