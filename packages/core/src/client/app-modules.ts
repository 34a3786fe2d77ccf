import type { ComponentType, ReactNode } from 'react';
import type { Json } from '../shared/types/json.ts';

export type Module = Record<string, unknown>;
export type Wrapper = ComponentType<{ children?: ReactNode }>;

/** What the generated entry of a site's bundle hands to the runtime. */
export interface AppModules {
  /** Outermost first. */
  providers: Wrapper[];
  shells: Wrapper[];
  services: Record<string, (options: Json | undefined) => unknown>;
  load(id: string): Promise<Module>;
}
