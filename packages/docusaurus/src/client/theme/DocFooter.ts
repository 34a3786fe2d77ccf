import { DocFooter } from '@mapdocs/theme';
import { fromSlot } from '../slot.tsx';

export default fromSlot(DocFooter);
