// The German texts are machine-translated.
export default [
  {
    label: { en: 'Mapper options', de: 'Mapper-Optionen' },
    description: {
      en: 'Declare a mapper, and set the rules for all of its methods.',
      de: 'Einen Mapper deklarieren und die Regeln für alle seine Methoden festlegen.',
    },
    types: [
      'MapperAttribute',
      'MapperDefaultsAttribute',
      'MappingConversionType',
      'MemberVisibility',
      'PropertyNameMappingStrategy',
    ],
  },
  {
    label: { en: 'Members', de: 'Member' },
    description: {
      en: 'Say where a member of the target gets its value from.',
      de: 'Angeben, woher ein Member des Ziels seinen Wert erhält.',
    },
    types: [
      'MapPropertyAttribute',
      'MapPropertyFromSourceAttribute',
      'MapNestedPropertiesAttribute',
      'MapValueAttribute',
      'FormatProviderAttribute',
    ],
  },
  {
    label: { en: 'Unmapped members', de: 'Nicht zugeordnete Member' },
    description: {
      en: 'Leave members out, and choose which of those that remain raise a warning.',
      de: 'Member auslassen und wählen, welche der übrigen eine Warnung auslösen.',
    },
    types: [
      'MapperIgnoreAttribute',
      'MapperIgnoreSourceAttribute',
      'MapperIgnoreTargetAttribute',
      'MapperIgnoreObsoleteMembersAttribute',
      'IgnoreObsoleteMembersStrategy',
      'MapperRequiredMappingAttribute',
      'RequiredMappingStrategy',
    ],
  },
  {
    label: 'Enums',
    description: {
      en: 'Pair the values of two enums, or of an enum and strings.',
      de: 'Die Werte zweier Enums oder eines Enums und Zeichenfolgen einander zuordnen.',
    },
    types: ['MapEnum*', 'Enum*Strategy', 'MapperIgnore*ValueAttribute'],
  },
  {
    label: { en: 'Target objects', de: 'Zielobjekte' },
    description: {
      en: 'Choose the object that is filled: its type, how it is created, or one that exists already.',
      de: 'Das zu füllende Objekt wählen: seinen Typ, seine Erzeugung oder ein vorhandenes.',
    },
    types: ['MapperConstructorAttribute', 'ObjectFactoryAttribute', 'MappingTargetAttribute', 'MapDerivedType*'],
  },
  {
    label: { en: 'Your own methods', de: 'Eigene Methoden' },
    description: {
      en: 'Have a mapper call methods that you wrote, or those of other mappers.',
      de: 'Einen Mapper eigene Methoden oder die anderer Mapper aufrufen lassen.',
    },
    types: ['UserMappingAttribute', 'UseMapperAttribute', 'UseStaticMapper*'],
  },
  {
    label: { en: 'References', de: 'Referenzen' },
    description: {
      en: 'Keep cycles and shared objects as they are in the source.',
      de: 'Zyklen und gemeinsam genutzte Objekte so erhalten, wie sie in der Quelle sind.',
    },
    types: ['*.ReferenceHandling.*'],
  },
];
