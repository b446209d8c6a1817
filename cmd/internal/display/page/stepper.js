// startStepper gives controls to an element whose children are frames, each a picture and then its words.
// The element's data attributes may name the controls.
// It returns a function that shows a frame.
export function startStepper(root) {
  const playMilliseconds = 1600;
  const swipePixels = 40;
  const mostTicks = 24;
  const icons = {
    previous: "M14.5 6l-6 6 6 6",
    next: "M9.5 6l6 6-6 6",
    play: "M9 6.5v11l9-5.5z",
    pause: "M8 7h1.5v10H8zM14.5 7H16v10h-1.5z",
  };
  const english = { language: "en", play: "Play", pause: "Pause", previous: "Previous", next: "Next", slider: "Frame", position: "#1 of #2" };
  const words = { ...english, ...root.dataset };
  const frames = [...root.querySelectorAll(".bookfig-frame")];
  const last = frames.length - 1;
  let current = 0;
  let timer = null;
  let touch = null;

  function add(parent, tag, attributes, namespace = parent.namespaceURI) {
    const element = parent.appendChild(document.createElementNS(namespace, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  function nameButton(button, name) {
    button.title = words[name];
    button.setAttribute("aria-label", words[name]);
    button.querySelector("path").setAttribute("d", icons[name]);
  }

  function addButton(name, action) {
    const button = add(controls, "button", { type: "button", class: `bookfig-${name}` });
    add(add(button, "svg", { viewBox: "0 0 24 24", "aria-hidden": true }, "http://www.w3.org/2000/svg"), "path", {});
    nameButton(button, name);
    button.onclick = action;
    return button;
  }

  function show(index) {
    frames[current].classList.remove("bookfig-current");
    current = Math.max(0, Math.min(index, last));
    frames[current].classList.add("bookfig-current");
    slider.value = current;
    slider.setAttribute("aria-valuetext", words.position.replaceAll("#1", current + 1).replaceAll("#2", frames.length));
    slider.style.setProperty("--bookfig-done", current / last);
    // A button that was truly disabled would lose the focus.
    previous.setAttribute("aria-disabled", current === 0);
    next.setAttribute("aria-disabled", current === last);
  }

  function turnTo(index) {
    const before = current;
    show(index);
    if (current !== before) announcer.textContent = frames[current].lastElementChild.textContent;
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    nameButton(player, "play");
  }

  function play() {
    nameButton(player, "pause");
    timer = setInterval(advance, playMilliseconds);
    if (current === last) turnTo(0);
    else advance();
  }

  function advance() {
    turnTo(current + 1);
    if (current === last) pause();
  }

  function go(index) {
    pause();
    turnTo(index);
  }

  const controls = add(root, "div", { class: "bookfig-controls", lang: words.language, dir: "ltr" });
  const player = addButton("play", () => (timer ? pause() : play()));
  const slider = add(controls, "input", { type: "range", min: 0, max: last, "aria-label": words.slider });
  const previous = addButton("previous", () => go(current - 1));
  const next = addButton("next", () => go(current + 1));
  const announcer = add(root, "div", { class: "bookfig-announcer", role: "status", "aria-live": "polite" });
  const spoken = frames[0].lastElementChild.lang;
  if (spoken) announcer.lang = spoken;
  slider.style.setProperty("--bookfig-gaps", last > mostTicks ? 1 : last);
  slider.oninput = () => go(slider.valueAsNumber);

  // A click on the picture then makes the keys work, without another stop for Tab.
  root.tabIndex = -1;
  root.onkeydown = (event) => {
    const index = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
    if (index === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(index);
  };
  root.onpointerdown = (event) => {
    const swipes = event.isPrimary && event.pointerType !== "mouse" && !controls.contains(event.target);
    touch = swipes ? event : null;
  };
  root.onpointerup = (event) => {
    if (!touch) return;
    const across = event.clientX - touch.clientX;
    const down = event.clientY - touch.clientY;
    touch = null;
    if (Math.abs(across) > Math.max(swipePixels, Math.abs(down))) go(current - Math.sign(across));
  };
  root.classList.add("bookfig-live");
  show(0);
  return show;
}
