import { icon } from '../icon.tsx';

export default icon('M7 17 17 7M9 7h8v8');
