import translations from 'mapdocs:translations';
import { createElement, Fragment, type ReactNode } from 'react';
import { translationLocale } from './locale.ts';

interface Message {
  id?: string;
  message?: string;
  description?: string;
}

function interpolate<Value>({ id, message }: Message, values: Record<string, Value> = {}): (string | Value)[] {
  const text = translations[translationLocale()]?.[id ?? message ?? ''] ?? message ?? id ?? '';
  return text.split(/(\{\w+\})/).map((part, index) => (index % 2 ? (values[part.slice(1, -1)] ?? part) : part));
}

export const translate = (message: Message, values?: Record<string, string | number>): string =>
  interpolate(message, values).join('');

interface TranslateProps extends Omit<Message, 'message'> {
  children?: string;
  values?: Record<string, ReactNode>;
}

export default function Translate({ id, children, values }: TranslateProps): ReactNode {
  return createElement(Fragment, null, ...interpolate({ id, message: children }, values));
}
