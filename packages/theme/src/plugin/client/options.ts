import { usePluginOptions } from '@mapdocs/core/client';
import type { ClientOptions } from '../client-options.ts';

export const useOptions = (): ClientOptions => usePluginOptions<ClientOptions>('theme')!;
