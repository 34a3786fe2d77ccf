// The theme passes props to the parts of its frame, and Docusaurus passes none. So they go past a swizzled part, and
// straight to the original that it may wrap.
import { createContext, useContext, type ComponentType } from 'react';

const SlotContext = createContext<object>({});

export const inSlot =
  (Swizzled: ComponentType): ComponentType =>
  (props) => (
    <SlotContext value={props}>
      <Swizzled />
    </SlotContext>
  );

export const useSlotProps = <Props,>(): Props => useContext(SlotContext) as Props;
