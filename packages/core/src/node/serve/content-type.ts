import { lookup } from 'mrmime';

export function contentType(name: string): string {
  const type = lookup(name) ?? (name.endsWith('.ico') ? 'image/x-icon' : 'application/octet-stream');
  return /^text\/|json|xml/.test(type) ? `${type}; charset=utf-8` : type;
}
