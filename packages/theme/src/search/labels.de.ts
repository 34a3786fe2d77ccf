export const germanSearchLabels = { search: 'Suchen' };
