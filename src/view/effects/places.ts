export interface Point {
  x: number;
  y: number;
}

/** Finds the centre of an element, or of the one with this `data-place`. */
export type Locate = (place: string | Element) => Point;

/** It measures in the layer's own pixels, which differ from the screen's if an ancestor is scaled. */
export const locatorFor =
  (root: ParentNode, layer: HTMLElement): Locate =>
  (place) => {
    const element = typeof place === 'string' ? root.querySelector(`[data-place="${place}"]`) : place;
    const { x, y, width, height } = (element ?? layer).getBoundingClientRect();
    const origin = layer.getBoundingClientRect();
    return {
      x: (x + width / 2 - origin.x) / (origin.width / layer.offsetWidth || 1),
      y: (y + height / 2 - origin.y) / (origin.height / layer.offsetHeight || 1),
    };
  };
