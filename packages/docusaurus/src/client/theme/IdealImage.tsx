import type { ComponentProps, ReactNode } from 'react';

type IdealImageProps = ComponentProps<'img'> & {
  /** `import` gives the URL, and `require` gives a module with the URL as its default export. */
  img?: string | { default: string };
};

export default function IdealImage({ img, alt, ...props }: IdealImageProps): ReactNode {
  return <img loading="lazy" src={typeof img === 'object' ? img.default : img} alt={alt} {...props} />;
}
