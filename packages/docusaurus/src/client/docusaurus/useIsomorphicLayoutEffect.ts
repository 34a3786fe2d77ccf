// React 19 no longer warns of it at prerender.
export { useLayoutEffect as default } from 'react';
