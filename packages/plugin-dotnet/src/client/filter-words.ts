/** The filter's labels have their own file, since the browser needs only these. */
export const FILTER_WORDS = {
  filterRules: 'Filter the rules',
  filterPlaceholder: 'Filter by id, title or message',
  severity: 'Severity',
  allSeverities: 'All severities',
  error: 'Error',
  warning: 'Warning',
  info: 'Info',
  ruleCount: '{shown} of {total} rules',
  otherSeverity: 'The rules that match have another severity.',
  noRuleMatches: 'No rule matches. Try fewer words, an id, or the whole message from the compiler.',
  unknownRule: 'No rule has the id {id}. It may be retired, or belong to another version.',
  retiredRule: 'No current rule has the id {id}. See {section}.',
};

export type FilterWords = typeof FILTER_WORDS;
