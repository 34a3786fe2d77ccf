const inBrowser = typeof document !== 'undefined';

export default {
  canUseDOM: inBrowser,
  canUseEventListeners: inBrowser,
  canUseIntersectionObserver: inBrowser,
  canUseViewport: inBrowser,
};
