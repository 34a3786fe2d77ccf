import type { Construct } from 'micromark-util-types';

/** A construct that is tried only where `applies` says so. */
export const guard = (
  construct: Construct,
  applies: (offset: number) => boolean,
  name = construct.name,
): Construct => ({
  ...construct,
  name,
  tokenize(effects, ok, nok) {
    return applies(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok;
  },
});
