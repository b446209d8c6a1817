// make builds an element. Strings go in as text, so nothing an author writes becomes markup.
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}
