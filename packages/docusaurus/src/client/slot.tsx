// The theme passes props to the parts of its frame, and Docusaurus passes none. So they go past a swizzled part, and
// straight to the original that it may wrap.
import { createContext, useContext, type ComponentType } from 'react';

const SlotContext = createContext<object | undefined>(undefined);

export const inSlot =
  (Swizzled: ComponentType): ComponentType =>
  (props) => (
    <SlotContext value={props}>
      <Swizzled />
    </SlotContext>
  );

/** Outside its slot, as in a page that draws its own navbar, it is left out: the frame has that part already. */
export const fromSlot =
  <Props extends object>(Original: ComponentType<Props>): ComponentType =>
  () => {
    const props = useContext(SlotContext) as Props | undefined;
    return props && <Original {...props} />;
  };
