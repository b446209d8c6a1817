// make builds an element. Strings go in as text, so nothing an author writes becomes markup.
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// stopIfScrolling makes an element a stop for Tab while it has more than it shows, so that keys can scroll it.
export function stopIfScrolling(element, content = element) {
  const observer = new ResizeObserver(() => {
    if (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
  });
  observer.observe(element);
  observer.observe(content);
}
