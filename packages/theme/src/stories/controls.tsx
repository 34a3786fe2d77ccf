import type { Decorator, Preview } from '@storybook/react-vite';

type Enhancer = NonNullable<Preview['argTypesEnhancers']>[number];

/** Undefined where Storybook's own choice is right. */
function controlFor(type: string, initialValue: unknown): 'text' | false | undefined {
  if (type === 'ReactNode') return typeof initialValue === 'object' ? false : 'text';
  if (type.includes('=>')) return false;
  return type.startsWith('string | number') ? 'text' : undefined;
}

/**
 * Storybook offers a JSON editor for every type that it does not know. Elements and functions cannot be edited as JSON,
 * so they get a text field where text will do, and otherwise no control.
 */
export const chooseControls: Enhancer = ({ argTypes, initialArgs }) => {
  const entries = Object.entries(argTypes).map(([name, argType]) => {
    const type = controlFor(argType.table?.type?.summary ?? '', initialArgs[name]);
    if (argType.control !== undefined || type === undefined) return [name, argType];
    return [name, { ...argType, control: type ? { type } : { disable: true } }];
  });
  return Object.fromEntries(entries);
};

const isEmptyObject = (value: unknown): boolean => value?.constructor === Object && Object.keys(value).length === 0;

/** The button "Set object" starts from `{}`, even for a list. The prop stays unset until something is filled in. */
export const withoutEmptyObjects: Decorator = (Story, { args }) => {
  const filled = Object.entries(args).filter(([, value]) => !isEmptyObject(value));
  return <Story args={Object.fromEntries(filled)} />;
};
