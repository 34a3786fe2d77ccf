export type * from './types/components.ts';
export type * from './types/extension.ts';
export type * from './types/layouts.ts';
