// The page reads whole without this. It opens on one view, and remembers what is ticked on each sheet.
// Ticks are filed under a checksum of their block, so they go when that changes, or after the next game played.
document.documentElement.classList.add("scripted");

addEventListener("DOMContentLoaded", () => {
  const isBox = (input) => input.type !== "text";
  const valueOf = (input) => (isBox(input) ? input.checked : input.value);
  const isAsWritten = (input) => valueOf(input) === (isBox(input) ? input.defaultChecked : "");

  // Some viewers refuse storage. Ticks then last until the page is closed.
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  for (const form of document.forms) {
    const key = `gravebook/${document.body.dataset.campaign}/${form.closest(".view").id}`;
    const groups = new Map();
    for (const group of form.querySelectorAll("[data-ticks]")) {
      let name = `${form.dataset.games}/${group.dataset.ticks}`;
      while (groups.has(name)) name += "+";
      groups.set(name, [...group.querySelectorAll("input")]);
    }
    const showClear = () => form.classList.toggle("ticked", ![...groups.values()].flat().every(isAsWritten));

    const kept = withStorage((storage) => JSON.parse(storage.getItem(key))) || {};
    for (const [name, inputs] of groups) {
      if (!Array.isArray(kept[name])) continue;
      inputs.forEach((input, place) => (input[isBox(input) ? "checked" : "value"] = kept[name][place]));
    }
    showClear();

    form.addEventListener("input", () => {
      const ticks = Object.fromEntries([...groups].map(([name, inputs]) => [name, inputs.map(valueOf)]));
      withStorage((storage) => storage.setItem(key, JSON.stringify(ticks)));
      showClear();
    });
    form.addEventListener("reset", () => {
      withStorage((storage) => storage.removeItem(key));
      form.classList.remove("ticked");
    });
    form.addEventListener("submit", (event) => event.preventDefault());
  }
});
