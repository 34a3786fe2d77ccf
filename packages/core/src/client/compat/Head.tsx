import { Children, isValidElement, type ReactNode } from 'react';

/** React moves `title`, `meta` and `link` to the head by itself. Attributes for `html` and `body` are not applied. */
export default function Head({ children }: { children?: ReactNode }): ReactNode {
  return Children.map(children, (child) => {
    if (!isValidElement<{ children?: ReactNode }>(child) || child.type === 'html' || child.type === 'body') return null;
    return child.type === 'title' ? <title>{Children.toArray(child.props.children).join('')}</title> : child;
  });
}
