// Shows the gallery or the workbench, as the address says.
import { readAddress } from "./address";
import { fetchJSON } from "./assets";
import { find } from "./dom";
import { compileProgram } from "./engine";
import { type Catalogue, Gallery } from "./gallery";
import { watchScheme } from "./scheme";
import { Workbench } from "./workbench";

const warmUp = "cake.yaml";

async function start() {
  let schemeChanged = () => {};
  watchScheme(() => schemeChanged());
  history.scrollRestoration = "manual";
  // A failure is told with the first request.
  const arrived = () => document.body.classList.remove("fetching");
  compileProgram().then(arrived, arrived);
  const catalogue = await fetchJSON<Catalogue>("gallery.json");
  const gallery = new Gallery(catalogue);
  const workbench = new Workbench(catalogue.files);

  function follow() {
    const spec = readAddress();
    document.body.dataset.page = spec ? "workbench" : "gallery";
    document.title = spec ? `${spec.name} · bookfig` : "bookfig playground";
    workbench.element.hidden = spec === null;
    if (spec) {
      gallery.element.hidden = true;
      workbench.open(spec, gallery.posterOf(spec));
      // The link that was followed is now hidden, and the keyboard needs somewhere to go on from.
      workbench.element.focus();
      scrollTo(0, 0);
    } else {
      gallery.show();
      // A figure drawn unseen ends any search, fetches the usual fonts, and has the browser compile the usual code.
      workbench.engine.ask({ name: warmUp, text: catalogue.files[warmUp] ?? "", draw: { dark: false } });
    }
  }

  schemeChanged = () => (workbench.element.hidden ? gallery.showPictures() : workbench.redraw());
  onhashchange = follow;
  follow();
}

start().catch((cause: Error) => (find("#broken").textContent = `The playground could not start: ${cause.message}. Try a reload.`));
