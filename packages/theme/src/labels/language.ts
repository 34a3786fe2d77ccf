import type { BlogLabels } from './blog.ts';
import type { Labels } from './en.ts';

export interface Language {
  labels: Omit<Labels, 'dateLocale'>;
  blog: BlogLabels;
}
