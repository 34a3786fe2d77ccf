export function useHighlight(): void {}
