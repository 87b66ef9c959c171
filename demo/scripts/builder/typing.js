// Half-typed text is not a choice. It becomes one on Enter, or when its field is left.

/** For each text field, the text that its choice has. */
const applied = new WeakMap();
/** The field that has been typed in since it was last finished. */
let open;
let apply;

const isUnapplied = (field) => applied.has(field) && (field.value !== applied.get(field) || field.validity.badInput);

const unappliedFields = () => [...document.querySelectorAll('input')].filter(isUnapplied);

/** Typing stays in its field until it is applied or dropped, or its choice changes. */
export function showText(field, text) {
  if (text !== applied.get(field) || field.disabled) field.value = text;
  applied.set(field, text);
}

export const dropText = (field) => (field.value = applied.get(field));

/** Fields that were left with text that they do not take. */
export const refusedFields = () => unappliedFields().filter((field) => field !== open && !field.validity.valid);

export function finishTyping() {
  const field = open;
  open = undefined;
  if (field) apply(field);
}

/** `onFinish` is given the field. */
export function onTyping(onInput, onFinish) {
  apply = onFinish;
  addEventListener('input', ({ target }) => {
    if (!applied.has(target)) return;
    open = target;
    onInput();
  });
  addEventListener('keydown', ({ key, isComposing }) => key === 'Enter' && !isComposing && finishTyping());
  // A number field's arrows make a change at once.
  for (const type of ['focusout', 'change']) addEventListener(type, ({ target }) => target === open && finishTyping());
  // Applying the text can move the page. A button must not move between the press and the release, so it waits.
  for (const button of document.querySelectorAll('button'))
    button.addEventListener('mousedown', (event) => open && event.preventDefault());
}

/** Such as a name in the preview's own Settings, which is no choice. Undo and Redo there are the browser's. */
export const isOthersField = (field) =>
  !applied.has(field) && field.matches('input[type=text], input[type=number], input:not([type])');

export const isTyping = () => !!open && isUnapplied(open);

/** By the name of its field, to be kept over a reload. */
export const unappliedTexts = () =>
  Object.fromEntries(
    unappliedFields().flatMap(({ name, value, validity }) => (validity.badInput ? [] : [[name, value]])),
  );

export function restoreTyping(texts) {
  for (const [name, value] of Object.entries(texts)) {
    const [field] = document.getElementsByName(name);
    if (field) apply(Object.assign(field, { value }));
  }
}
