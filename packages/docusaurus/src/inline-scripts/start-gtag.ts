// Commands wait in `dataLayer` until Google's library has loaded.
declare var dataLayer: unknown[];

window.dataLayer ||= [];

function gtag(...command: unknown[]): void;
function gtag(): void {
  // The library takes an `arguments` object for a command, and would not take an array.
  dataLayer.push(arguments);
}

gtag('js', new Date());
