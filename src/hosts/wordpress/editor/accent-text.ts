/** Below this luminance, white has more contrast than the table's dark ink. */
const DARK = 0.22;

/** Red, green, blue and alpha, from 0 to 1. The page resolves a `var()`, and a canvas then reads any notation. */
const channelsOf = (colour: string, place: HTMLElement): number[] => {
  const probe = place.appendChild(place.ownerDocument.createElement('span'));
  probe.style.backgroundColor = colour;
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(probe).backgroundColor;
  probe.remove();
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data].map((value) => value / 255);
};

/** The colour for text on an accent, as that looks in `place`. It is blank where the table's own ink will do. */
export const textOnAccent = (accent: string, place: HTMLElement): string => {
  const [red, green, blue, alpha] = channelsOf(accent, place);
  // What shows is mostly the table itself, light or dark, which its own text suits.
  if (alpha < 0.5) return 'currentColor';
  // By WCAG's formula.
  const linear = (value: number): number => ((value + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) < DARK ? '#fff' : '';
};
