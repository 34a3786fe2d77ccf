declare module 'mapdocs:translations' {
  /** The messages of each locale's `code.json`, by id. */
  const translations: Record<string, Record<string, string> | undefined>;
  export default translations;
}
