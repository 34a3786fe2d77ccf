import type { ComponentProps, ReactNode } from 'react';

type ThemedImageProps = ComponentProps<'img'> & { sources: Record<'light' | 'dark', string> };

/** CSS picks the image, so it is right before hydration. */
export default function ThemedImage({ sources, alt, className = '', ...props }: ThemedImageProps): ReactNode {
  return (['light', 'dark'] as const).map((mode) => (
    <img key={mode} {...props} src={sources[mode]} alt={alt} className={`md-${mode}-only ${className}`.trim()} />
  ));
}
