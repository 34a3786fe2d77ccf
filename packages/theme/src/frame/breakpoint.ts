/** The stylesheet has the same breakpoint. */
export const MOBILE = '(max-width: 996px)';
