import type { ReactNode } from 'react';

export interface LandingSectionProps {
  /** The heading, which is an `h2`. */
  title: string;
  /** A short label above the title. */
  eyebrow?: string;
  /** A sentence under the title. */
  description?: string;
  /** The anchor of the heading. */
  id?: string;
  /** The content, such as a `FeatureGrid`. */
  children?: ReactNode;
}

/** A section of a landing page, under a centred heading. */
export default function LandingSection({ title, eyebrow, description, id, children }: LandingSectionProps): ReactNode {
  return (
    <section className="md-section">
      <header>
        {eyebrow && <p className="md-eyebrow">{eyebrow}</p>}
        <h2 id={id}>{title}</h2>
        {description && <p className="md-lead">{description}</p>}
      </header>
      {children}
    </section>
  );
}
