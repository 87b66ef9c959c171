import type { Clock } from '../../game/timer.js';

export const browserClock: Clock = (delay, task) => {
  // jsdom has no message channels.
  if (delay || !globalThis.MessageChannel) {
    const timer = setTimeout(task, delay);
    return () => clearTimeout(timer);
  }
  // Browsers hold back repeated zero timeouts by 4 ms, or by a second in a background tab. Messages are not held.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  port2.postMessage(0);
  return () => {
    port1.onmessage = null;
    port1.close();
  };
};
