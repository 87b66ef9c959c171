import { createElement as h, useLayoutEffect, useRef, type Component, type Rendered } from '@wordpress/element';

/** Undo may take away what has the focus. It passes to what is round it, or the next Ctrl+Z would reach no editor. */
export const KeepsFocus: Component<{ style?: object; children?: Rendered }> = ({ style, children }) => {
  const ref = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    return () => {
      if (box?.matches(':focus-within')) box.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    };
  }, []);
  return h('div', { ref, style }, children);
};
