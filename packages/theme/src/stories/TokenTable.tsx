import type { CSSProperties, ReactNode } from 'react';
import { darkTokens, lightTokens, type Tokens } from './token-values.ts';
import './token-table.css';

type Kind = 'colour' | 'type' | 'space' | 'size';

function kindOf(name: string): Kind {
  if (/font|line-height/.test(name)) return 'type';
  if (name.includes('space')) return 'space';
  return lightTokens[name]!.endsWith('rem') ? 'size' : 'colour';
}

/** Shows what a token does. A width of the page is too large to draw. */
function sampleOf(name: string): ReactNode {
  const value = `var(${name})`;
  const text = (style: CSSProperties): ReactNode => <span style={style}>Trips</span>;
  const box = (style: CSSProperties): ReactNode => <span className="token-box" style={style} />;
  if (name.includes('font-size')) return text({ fontSize: value, lineHeight: 1.2 });
  if (name.includes('font')) return text({ fontFamily: value });
  if (name.includes('line-height')) return text({ lineHeight: value, background: 'var(--md-accent-soft)' });
  if (name.includes('space')) return box({ width: value, borderRadius: 0, background: 'var(--md-accent)' });
  if (name.includes('shadow')) return box({ boxShadow: value });
  if (name.includes('radius')) return box({ borderRadius: value });
  return kindOf(name) === 'colour' && box({ background: value });
}

/** A cell sets all the tokens of its mode, so that both modes can stand side by side. */
function Cell({ name, tokens }: { name: string; tokens: Tokens }): ReactNode {
  return (
    <td style={tokens}>
      <div>
        {sampleOf(name)}
        <small>{tokens[name]}</small>
      </div>
    </td>
  );
}

export function TokenTable({ kind }: { kind: Kind }): ReactNode {
  const names = Object.keys(lightTokens).filter((name) => name !== '--md-color-scheme' && kindOf(name) === kind);
  return (
    <table className="token-table sb-unstyled">
      <thead>
        <tr>
          <th>Token</th>
          <th style={lightTokens}>Light</th>
          <th style={darkTokens}>Dark</th>
        </tr>
      </thead>
      <tbody>
        {names.map((name) => (
          <tr key={name}>
            <th scope="row">
              <code>{name}</code>
            </th>
            <Cell name={name} tokens={lightTokens} />
            <Cell name={name} tokens={darkTokens} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
