import type { Construct } from 'micromark-util-types';

/** A construct that is tried only where `applies` says so. */
export const guard = (
  construct: Construct,
  applies: (offset: number, line: number) => boolean,
  name = construct.name,
): Construct => ({
  ...construct,
  name,
  tokenize(effects, ok, nok) {
    const { offset, line } = this.now();
    return applies(offset, line) ? construct.tokenize.call(this, effects, ok, nok) : nok;
  },
});
