import type { Labels, Options } from '../options.ts';
import { isGerman } from '../words.ts';

const ENGLISH: Labels = {
  example: 'Example',
  generated: 'Generated code',
  types: 'Types',
  output: 'Output',
  fragment: 'Fragment',
  generatedBy: '{library}',
};

/** These are machine-translated. */
const GERMAN: Labels = {
  example: 'Beispiel',
  generated: 'Generierter Code',
  types: 'Typen',
  output: 'Ausgabe',
  fragment: 'Ausschnitt',
  generatedBy: '{library}',
};

export const exampleLabels = ({ labels }: Options, locale: string): Labels => ({
  ...(isGerman(locale) ? GERMAN : ENGLISH),
  ...labels[locale],
});
