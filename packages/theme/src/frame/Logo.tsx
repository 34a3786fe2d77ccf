import type { ReactNode } from 'react';
import { classes } from '../shared/classes.ts';

export type LogoProps = {
  src: string;
  /** Shown in place of `src` in dark mode. */
  srcDark?: string;
  alt?: string;
  width?: number | string;
  height?: number | string;
  className?: string;
  /** Where the logo leads. */
  href?: string;
  target?: string;
};

const DEFAULT_SIZE = 28;

export function Logo({ src, srcDark, alt = '', width, height, className }: LogoProps): ReactNode {
  // Until the image has loaded, it holds the room of a square.
  const size = { width: width ?? height ?? DEFAULT_SIZE, height: height ?? width ?? DEFAULT_SIZE };
  const style = { width: width ? undefined : 'auto', height: width && !height ? 'auto' : undefined };
  const image = (url: string, mode?: string): ReactNode => (
    <img className={classes(className, mode)} src={url} alt={alt} style={style} {...size} />
  );
  if (!srcDark) return image(src);
  return (
    <>
      {image(src, 'md-light-only')}
      {image(srcDark, 'md-dark-only')}
    </>
  );
}
