import { createElement, Fragment, type ReactNode } from 'react';

/** Returns text if all the values are text, and elements otherwise. */
export function interpolate(text: string, values: Record<string, ReactNode> = {}): ReactNode {
  // After the split, every second part is the name of a placeholder.
  const parts = text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? (values[part] ?? `{${part}}`) : part));
  return parts.some((part) => typeof part === 'object') ? createElement(Fragment, null, ...parts) : parts.join('');
}

export default function Interpolate(props: { children: string; values?: Record<string, ReactNode> }): ReactNode {
  return interpolate(props.children, props.values);
}
