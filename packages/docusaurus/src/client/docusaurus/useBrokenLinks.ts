const collector = { collectAnchor(): void {}, collectLink(): void {} };

/** The link check finds the links and ids in the rendered HTML, so a component has nothing to tell it. */
export default function useBrokenLinks(): typeof collector {
  return collector;
}
