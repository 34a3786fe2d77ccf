import { Admonition, Details } from '@mapdocs/theme';
import Anchor from './Anchor.tsx';
import IdealImage from './IdealImage.tsx';

/** A site's own `MDXComponents` spreads this, or takes a component from it. Pages do not need it. */
export default { a: Anchor, img: IdealImage, admonition: Admonition, details: Details, Details };
