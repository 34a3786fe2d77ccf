/** A browser remembers a failed import, so only a reload tries it again. Offline, that would lose the page. */
export function reloadIfOnline(): void {
  if (navigator.onLine) location.reload();
}
