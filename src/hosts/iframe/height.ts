// The element fills its frame, so the height that it needs has to be asked for.
import type { BaseElement } from '../../elements/shared/base-element.js';

const neededHeight = (element: BaseElement): number => {
  // Whatever is scrolled in a frame that is too low would lose its place.
  const scrolled = [...(element.shadowRoot?.querySelectorAll('*') ?? [])].filter(({ scrollTop }) => scrollTop);
  const places = scrolled.map(({ scrollTop }) => scrollTop);
  document.body.classList.add('measuring');
  const { height } = element.getBoundingClientRect();
  document.body.classList.remove('measuring');
  scrolled.forEach((inner, index) => (inner.scrollTop = places[index]));
  return Math.ceil(height);
};

/** Reports the height that a connected element needs, at first and whenever that changes. */
export const followHeight = (element: BaseElement, report: (height: number) => void): void => {
  let reported = 0;
  const measure = (): void => {
    // It has none before it is drawn, or in a hidden frame.
    const height = neededHeight(element);
    if (height && height !== reported) report((reported = height));
  };
  // Not on an animation frame, which a frame that is scrolled away does not get.
  element.addController({ hostUpdated: measure });
  element.shadowRoot?.addEventListener('toggle', measure, { capture: true });
  addEventListener('resize', measure);
};
