/** Finds an element of index.html. */
export function find<T extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Copies a template of index.html. */
export const fromTemplate = (id: string) => document.importNode(find<HTMLTemplateElement>(`template#${id}`).content, true);

let toastTimer = 0;

/** Says something briefly, to the eye and to a screen reader. */
export function announce(message: string) {
  const shownMilliseconds = 3500;
  const toast = find("#toast");
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), shownMilliseconds);
}
