import { Footer } from '@mapdocs/theme';
import { fromSlot } from '../slot.tsx';

export default fromSlot(Footer);
