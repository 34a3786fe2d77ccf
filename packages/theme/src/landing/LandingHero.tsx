import type { ReactNode } from 'react';

export interface LandingHeroProps {
  /** The page's `h1`. */
  title: string;
  /** The end of the title, in the accent colour and on a line of its own. */
  accent?: string;
  /** A short label above the title, such as the version. */
  badge?: string;
  /** A lead paragraph, buttons, an install command. */
  children?: ReactNode;
}

export default function LandingHero({ title, accent, badge, children }: LandingHeroProps): ReactNode {
  return (
    <div className="md-hero">
      <svg className="md-hero-routes" viewBox="0 0 1440 480" aria-hidden>
        {[undefined, 'matrix(-1 0 0 1 1440 0)'].map((transform, side) => (
          <g key={side} transform={transform}>
            <path
              d={
                side
                  ? 'M-600 150H90c70 0 50 90 120 90h60M-600 330H130c60 0 50-90 110-90M-600 240H20'
                  : 'M-600 120H70c70 0 50 120 120 120h80M-600 240H190M-600 360H110c60 0 40-120 100-120'
              }
            />
            {(side
              ? [
                  [270, 240],
                  [60, 150],
                  [100, 330],
                  [20, 240],
                ]
              : [
                  [270, 240],
                  [44, 120],
                  [80, 240],
                  [84, 360],
                ]
            ).map(([cx, cy]) => (
              <circle key={`${cx} ${cy}`} cx={cx} cy={cy} r="5.5" />
            ))}
          </g>
        ))}
      </svg>
      {badge && <span className="md-badge">{badge}</span>}
      <h1>
        {title} {accent && <span>{accent}</span>}
      </h1>
      {children}
    </div>
  );
}
