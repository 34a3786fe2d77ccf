import type { ReactNode } from 'react';
import { Icon } from '../shared/Icon.tsx';

const ICONS = {
  bolt: 'M13 3 5 14h6l-1 7 9-11h-6z',
  shield: 'M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6zM9 12l2 2 4-4',
  code: 'm8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  box: 'm12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  layers: 'm12 4 9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5 12 21l9-4.5',
  database: 'M5 6c0-4 14-4 14 0S5 10 5 6v12c0 4 14 4 14 0V6M5 12c0 4 14 4 14 0',
  sliders: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  book: 'M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13',
  arrows: 'M4 8h15l-4-4m5 12H5l4 4',
};

export interface FeatureCardProps {
  /** The title is an `h3`, so the grid belongs under an `h2`. */
  title: string;
  /** The name of an icon above the title. */
  icon?: keyof typeof ICONS;
  /** One or two sentences. */
  children?: ReactNode;
}

/** One feature of a product, with an icon, a title and a few sentences. It belongs in a `FeatureGrid`. */
export default function FeatureCard({ title, icon, children }: FeatureCardProps): ReactNode {
  if (icon && !Object.hasOwn(ICONS, icon)) {
    throw new Error(`<FeatureCard> has no icon "${icon}". Use one of: ${Object.keys(ICONS).join(', ')}.`);
  }
  return (
    <div className="md-feature">
      {icon && <Icon path={ICONS[icon]} />}
      <h3>{title}</h3>
      {children}
    </div>
  );
}
