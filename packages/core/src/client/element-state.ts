import { addressOf, elementAt, type ElementAddress } from './element-address.ts';

/** What the reader did to a plain HTML element, which no component knows of. */
export interface ElementState {
  at: ElementAddress;
  /** For a `summary`: whether its `details` is open. */
  open?: boolean;
  checked?: boolean;
  /** The chosen options of a `select`. */
  selected?: string[];
  value?: string;
  scroll?: [left: number, top: number];
}

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Browsers do not restore these fields either. */
const PRIVATE_FIELD =
  '[type=password], [type=file], [autocomplete=off], [autocomplete=off] *, ' +
  '[autocomplete*=password], [autocomplete*=cc-], [autocomplete*=one-time-code]';

function stateOf(element: Element): ElementState | undefined {
  if (element instanceof HTMLDetailsElement) {
    const summary = element.querySelector(':scope > summary');
    return summary ? { at: addressOf(summary), open: element.open } : undefined;
  }
  if (element.matches(PRIVATE_FIELD)) return undefined;
  const at = addressOf(element);
  if (element instanceof HTMLSelectElement) {
    return { at, selected: [...element.selectedOptions].map(({ value }) => value) };
  }
  if (element.matches('[type=checkbox], [type=radio]')) return { at, checked: (element as HTMLInputElement).checked };
  const value = element.matches('input, textarea') ? (element as Field).value : undefined;
  return { at, value, scroll: [element.scrollLeft, element.scrollTop] };
}

/** Returns a function that gives the state of each element that has been toggled, filled in or scrolled. */
export function watchElements(): () => ElementState[] {
  const touched = new Set<Element>();
  function note({ target }: Event): void {
    // A dialog is closed when its page comes back.
    if (target instanceof Element && !target.closest('dialog')) touched.add(target);
  }
  for (const type of ['toggle', 'input', 'scroll']) addEventListener(type, note, { capture: true, passive: true });

  return () => {
    for (const element of touched) if (!element.isConnected) touched.delete(element);
    return [...touched].flatMap((element) => stateOf(element) ?? []);
  };
}

/** Lets the component that owns the field follow it. */
function reportChange(field: Field): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function restoreSelection(select: HTMLSelectElement, selected: string[]): void {
  const changed = [...select.options].filter((option) => option.selected !== selected.includes(option.value));
  for (const option of changed) option.selected = selected.includes(option.value);
  if (changed.length > 0) reportChange(select);
}

function restoreValue(field: Field, value: string): void {
  if (field.value === value) return;
  // React takes a value that is set on the element itself for its own, and would ignore the events.
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  reportChange(field);
}

/** Returns false if the element is not on the page yet. */
export function restoreElement({ at, open, checked, selected, value, scroll }: ElementState): boolean {
  const element = elementAt(at);
  if (!element) return false;
  if (open !== undefined) element.parentElement!.toggleAttribute('open', open);
  if (checked !== undefined && checked !== (element as HTMLInputElement).checked) element.click();
  if (selected) restoreSelection(element as HTMLSelectElement, selected);
  if (value !== undefined) restoreValue(element as Field, value);
  if (scroll) element.scrollTo({ left: scroll[0], top: scroll[1], behavior: 'instant' });
  return true;
}
