// The page follows the reader's scheme until its button is pressed.
import { find } from "./dom";
import { withStorage } from "./storage";

const storageKey = "bookfig-scheme";

export const isDark = () => document.documentElement.dataset.scheme === "dark";

/** Sets the scheme, and calls back at each later change. */
export function watchScheme(changed: () => void) {
  const button = find("#scheme");
  const preference = matchMedia("(prefers-color-scheme: dark)");
  const set = (dark: boolean) => {
    document.documentElement.dataset.scheme = dark ? "dark" : "light";
    button.ariaPressed = String(dark);
  };
  const choose = (dark: boolean) => {
    set(dark);
    withStorage((storage) => storage.setItem(storageKey, dark ? "dark" : "light"));
    changed();
  };
  const chosen = withStorage((storage) => storage.getItem(storageKey));
  set(chosen ? chosen === "dark" : preference.matches);
  preference.onchange = () => choose(preference.matches);
  button.onclick = () => choose(!isDark());
}
