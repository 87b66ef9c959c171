import type { ReactiveControllerHost } from '@lit/reactive-element';

/** Listens while the host is in the page. `target` is a function, as a server has no window or document. */
export const listenWhileConnected = (
  host: ReactiveControllerHost,
  target: () => EventTarget | undefined,
  type: string,
  listener: (event: Event) => void,
): void => {
  let listenedTo: EventTarget | undefined;
  host.addController({
    hostConnected: () => (listenedTo = target())?.addEventListener(type, listener),
    hostDisconnected: () => listenedTo?.removeEventListener(type, listener),
  });
};
