// What every page needs: the theme, and loading a turn's data without fetch, which file:// forbids.
"use strict";

const tankery = {
  waiting: new Map(),

  // An element whose strings are always text, never markup.
  make(name, attributes = {}, ...children) {
    const drawn = ["rect", "circle", "path", "text"].includes(name);
    const element = drawn
      ? document.createElementNS("http://www.w3.org/2000/svg", name)
      : document.createElement(name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.append(...children);
    return element;
  },

  load(address) {
    return new Promise((resolve, reject) => {
      const script = tankery.make("script", { src: address });
      tankery.waiting.set(script, resolve);
      script.onerror = () => reject(new Error(`${address} is missing from this copy of the archive.`));
      script.onload = () => script.remove();
      document.head.append(script);
    });
  },

  // Every data file is one call of this.
  loaded(data) {
    tankery.waiting.get(document.currentScript)(data);
    tankery.waiting.delete(document.currentScript);
  },

  // A browser may refuse storage, and the theme then lasts for one page.
  theme(chosen) {
    try {
      if (chosen) localStorage.setItem("tankery-theme", chosen);
      else chosen = localStorage.getItem("tankery-theme");
    } catch {}
    if (chosen) document.documentElement.dataset.theme = chosen;
  },
};

document.documentElement.classList.add("js");
tankery.theme();

addEventListener("DOMContentLoaded", () => {
  document.getElementById("theme")?.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    tankery.theme((document.documentElement.dataset.theme || system) === "dark" ? "light" : "dark");
  });
});
