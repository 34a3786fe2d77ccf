/** The site's bundler gives such an import as text. */
declare module '*.css?inline' {
  const text: string;
  export default text;
}
