export interface ThemeComponents {}
