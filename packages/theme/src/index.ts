export { ThemeProvider } from './provider/ThemeProvider.tsx';
