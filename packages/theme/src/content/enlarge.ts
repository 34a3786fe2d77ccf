import type { Labels } from '../labels/en.ts';

type Graphic = HTMLImageElement | SVGSVGElement;

/** A smaller picture is an icon or a badge, whose file is large only to be sharp. */
const MIN_WIDTH = 64;
/** A picture that has shrunk by less than this gains nothing. */
const MIN_ZOOM = 1.05;

// These styles are here and not in the stylesheet, which pages with no picture download too.
const DIALOG_STYLE = `display: flex; flex-direction: column-reverse; width: 100%; max-width: none; height: 100%;
  max-height: none; padding: 0; border: 0; background: var(--md-bg); color: inherit; cursor: zoom-out`;
const VIEW_STYLE = 'display: flex; flex: 1; padding: 0 1rem 1rem; overflow: auto; outline: 0';
const PICTURE_STYLE = 'flex: none; max-width: none; height: auto; margin: auto';
const BUTTON_STYLE = 'align-self: end; margin: 0.75rem 1rem';

/** Each picture's controller removes its listeners, so that a second call for a picture replaces those of the first. */
const controllers = new WeakMap<Element, AbortController>();

/** A diagram's drawing is within it, and is replaced with each colour mode. */
const graphicOf = (picture: Element): Graphic | null =>
  picture.matches('img, svg') ? (picture as Graphic) : picture.querySelector('svg');

function fullWidth(graphic: Graphic): number {
  if (graphic instanceof SVGSVGElement) return graphic.viewBox.baseVal?.width ?? 0;
  // With a `srcset`, `naturalWidth` is that of the place where the image is shown.
  const variants = [...graphic.srcset.matchAll(/ (\d+)w/g)].map(([, width]) => Number(width));
  return Math.max(graphic.naturalWidth, ...variants);
}

function isShrunk(graphic: Graphic): boolean {
  const { width } = graphic.getBoundingClientRect();
  return width >= MIN_WIDTH && fullWidth(graphic) > width * MIN_ZOOM;
}

function largeCopy(graphic: Graphic): Graphic {
  const width = `${fullWidth(graphic)}px`;
  if (graphic instanceof SVGSVGElement) {
    const copy = graphic.cloneNode(true) as SVGSVGElement;
    copy.removeAttribute('tabindex');
    // The drawing's own style stays, since Mermaid keeps its colours there.
    copy.style.cssText += `${PICTURE_STYLE}; width: ${width}`;
    return copy;
  }
  const copy = Object.assign(new Image(), { src: graphic.src || graphic.currentSrc, alt: graphic.alt });
  // A very large image fits a laptop's window. On a phone it scrolls, since fitting would leave it as small as it was.
  copy.style.cssText = `${PICTURE_STYLE}; width: min(${width}, max(100%, 60rem))`;
  return copy;
}

function showDialog(picture: Element, labels: Labels, signal: AbortSignal): void {
  const graphic = graphicOf(picture)!;
  const dialog = Object.assign(document.createElement('dialog'), { className: 'md-enlarged' });
  dialog.setAttribute('aria-label', graphic.getAttribute('alt') || labels.enlarged);
  // It has the focus first, so that the arrow keys scroll it.
  const view = Object.assign(document.createElement('div'), { tabIndex: 0 });
  view.append(largeCopy(graphic));
  const button = Object.assign(document.createElement('button'), { className: 'md-button', textContent: labels.close });
  button.dataset.mdFrame = '';
  dialog.style.cssText = DIALOG_STYLE;
  view.style.cssText = VIEW_STYLE;
  button.style.cssText = BUTTON_STYLE;
  dialog.append(view, button);

  dialog.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  signal.addEventListener('abort', () => dialog.close());
  picture.closest('.md-layout')!.append(dialog);
  dialog.showModal();
}

function setEnlargeable(picture: Element, isEnlargeable: boolean, labels: Labels): void {
  if (isEnlargeable === picture.hasAttribute('data-enlargeable')) return;
  const attributes = {
    'data-enlargeable': '',
    tabindex: '0',
    'aria-description': labels.enlargeHint,
    // What takes the focus needs a name.
    ...(picture.matches('[alt=""]') && { role: 'img', 'aria-label': labels.image }),
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (isEnlargeable) picture.setAttribute(name, value);
    else picture.removeAttribute(name);
  }
  (picture as HTMLElement).style.cursor = isEnlargeable ? 'zoom-in' : '';
}

/** Until `pageSignal` aborts, a click or Enter shows the picture in a dialog whenever it is smaller than it could be. */
export function makeEnlargeable(picture: Element, labels: Labels, pageSignal: AbortSignal): void {
  controllers.get(picture)?.abort();
  const controller = new AbortController();
  const { signal } = controller;
  controllers.set(picture, controller);
  pageSignal.addEventListener('abort', () => controller.abort());

  const observer = new ResizeObserver(() => {
    const graphic = graphicOf(picture);
    setEnlargeable(picture, graphic !== null && isShrunk(graphic), labels);
  });
  observer.observe(picture);
  signal.addEventListener('abort', () => observer.disconnect());

  function activate(event: Event): void {
    const isOtherKey = event instanceof KeyboardEvent && event.key !== 'Enter' && event.key !== ' ';
    // A diagram may hold links.
    if (isOtherKey || !picture.hasAttribute('data-enlargeable') || (event.target as Element).closest('a')) return;
    event.preventDefault();
    showDialog(picture, labels, pageSignal);
  }
  for (const type of ['click', 'keydown']) picture.addEventListener(type, activate, { signal });
}
