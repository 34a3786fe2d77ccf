import type { ComponentProps, ReactNode } from 'react';

type IdealImageProps = ComponentProps<'img'> & {
  /** What `import` or `require` gave. */ img?: string | { default: string };
};

export default function IdealImage({ img, alt, ...props }: IdealImageProps): ReactNode {
  return <img loading="lazy" src={typeof img === 'object' ? img.default : img} alt={alt} {...props} />;
}
