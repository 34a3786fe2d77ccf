// React 19 no longer warns of `useLayoutEffect` at prerender.
export { useLayoutEffect as default } from 'react';
