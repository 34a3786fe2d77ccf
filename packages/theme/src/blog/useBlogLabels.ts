import { englishBlogLabels, type BlogLabels } from '../labels/blog.ts';
import type { Labels } from '../labels/en.ts';
import { useLabels } from '../provider/context.ts';

export const useBlogLabels = (): Labels & BlogLabels => ({ ...englishBlogLabels, ...useLabels() });
