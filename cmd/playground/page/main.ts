// Shows the gallery or the workbench, as the address says.
import { readAddress } from "./address";
import { fetchJSON } from "./assets";
import { find } from "./dom";
import { compileProgram } from "./engine";
import { type Catalogue, Gallery } from "./gallery";
import { watchScheme } from "./scheme";
import { Workbench } from "./workbench";

async function start() {
  let schemeChanged = () => {};
  watchScheme(() => schemeChanged());
  compileProgram();
  const catalogue = await fetchJSON<Catalogue>("gallery.json");
  const gallery = new Gallery(catalogue);
  const workbench = new Workbench(catalogue.files);

  function follow() {
    const spec = readAddress();
    document.body.dataset.page = spec ? "workbench" : "gallery";
    document.title = spec ? `${spec.name} · bookfig` : "bookfig playground";
    gallery.element.hidden = spec !== null;
    workbench.element.hidden = spec === null;
    if (spec) workbench.open(spec);
    else gallery.showPictures();
    return spec;
  }

  schemeChanged = () => (workbench.element.hidden ? gallery.showPictures() : workbench.redraw());
  onhashchange = () => {
    // The link that was followed is now hidden, and the keyboard needs somewhere to go on from.
    if (follow()) workbench.element.focus();
    // This abandons any search.
    else warmUp();
  };
  // A figure drawn unseen fetches the usual fonts, and has the browser compile the usual code.
  const warmUp = () => workbench.engine.ask({ name: "cake.yaml", text: catalogue.files["cake.yaml"] ?? "", draw: { dark: false } });
  if (!follow()) warmUp();
}

start().catch((cause: Error) => (find("#broken").textContent = `The playground could not start: ${cause.message}. Try a reload.`));
