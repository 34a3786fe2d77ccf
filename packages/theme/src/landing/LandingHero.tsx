import type { ReactNode } from 'react';

export interface LandingHeroProps {
  /** The page's `h1`. */
  title: string;
  /** The end of the title, in the accent colour and on a line of its own. */
  accent?: string;
  /** A short label above the title, such as the version. */
  badge?: string;
  /** What follows the title, such as a paragraph, a `ButtonRow` and an `InstallCommand`. */
  children?: ReactNode;
}

// Three lines that join, and their stops. The other side of the hero mirrors them.
const routes = (
  <>
    <path d="M-800 90H110c80 0 50 110 130 110h40M-800 200H240M-800 310H110c80 0 50-110 130-110" />
    <circle cx="96" cy="90" r="5.5" />
    <circle cx="56" cy="200" r="5.5" />
    <circle cx="96" cy="310" r="5.5" />
    <circle cx="280" cy="200" r="5.5" />
  </>
);

/** The top of a landing page: a large title, with a sentence and buttons under it. */
export default function LandingHero({ title, accent, badge, children }: LandingHeroProps): ReactNode {
  return (
    <div className="md-hero">
      <svg
        className="md-hero-routes"
        viewBox="0 0 1440 320"
        width={1440}
        overflow="visible"
        fill="none"
        strokeWidth={2}
        aria-hidden
      >
        <g>{routes}</g>
        <g transform="matrix(-1 0 0 1 1440 0)">{routes}</g>
      </svg>
      {badge && <span className="md-badge">{badge}</span>}
      <h1>
        {title} {accent && <span>{accent}</span>}
      </h1>
      {children}
    </div>
  );
}
