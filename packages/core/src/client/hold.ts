/** The events by which the reader takes over. */
const READER_EVENTS = ['wheel', 'touchstart', 'pointerdown', 'keydown', 'click', 'input'];

export function onReaderInput(listener: () => void, signal?: AbortSignal): void {
  for (const type of READER_EVENTS) addEventListener(type, listener, { capture: true, passive: true, signal });
}

/**
 * Runs `settle` now, and again each time the page changes size, as it does when images, diagrams or search results
 * arrive. That ends when the reader acts, when something else scrolls the page, or on `abort()`.
 */
export function hold(settle: () => void): AbortController {
  const controller = new AbortController();
  const root = document.documentElement;
  let isSettling = false;
  let settled: { top: number; height: number };

  function run(): void {
    // Restoring a field sends events that are not the reader's.
    isSettling = true;
    settle();
    isSettling = false;
    settled = { top: scrollY, height: root.scrollHeight };
  }

  function onScroll(): void {
    // When the page changes height, the browser may scroll by itself.
    if (Math.abs(scrollY - settled.top) >= 1 && root.scrollHeight === settled.height) controller.abort();
  }

  function onResize(): void {
    onScroll();
    if (!controller.signal.aborted) run();
  }

  run();
  const observer = new ResizeObserver(onResize);
  // The body may be as high as the window, however long the page is.
  for (const element of [document.body, ...document.querySelectorAll('[data-page] > *')]) observer.observe(element);
  controller.signal.addEventListener('abort', () => observer.disconnect());
  addEventListener('scroll', onScroll, { passive: true, signal: controller.signal });
  onReaderInput(() => isSettling || controller.abort(), controller.signal);
  return controller;
}
