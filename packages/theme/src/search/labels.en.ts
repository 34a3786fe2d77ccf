export const englishSearchLabels = { search: 'Search' };
