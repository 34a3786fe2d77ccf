import { Admonition, Details } from '@mapdocs/theme';
import Anchor from './Anchor.tsx';
import IdealImage from './IdealImage.tsx';

/** For a site's table to spread, or to take a component from. Pages do not need it. */
export default { a: Anchor, img: IdealImage, admonition: Admonition, details: Details, Details };
