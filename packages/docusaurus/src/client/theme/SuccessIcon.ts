import { icon } from '../icon.tsx';

export default icon('m5 13 4 4L19 7');
