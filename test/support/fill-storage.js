/** Leaves no room in `localStorage`. It stands alone, so that a whole-page test can run it in a page. */
export function fillStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(key, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}
