// Finds every word typed, whatever its case and accents, in the names of pages and the lines of turns.
"use strict";

(() => {
  const { make } = tankery;
  const [box, results, count] = ["q", "results", "count"].map((id) => document.getElementById(id));
  const SHOWN = 100;
  // As tankery folds names. Apostrophes come in several kinds, so none counts.
  const LETTERS = { ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", þ: "th", ß: "ss", ς: "σ" };
  const plain = (text) => text.replace(/['‘’ʼ`´"“”„]/g, "").normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f]/g, "").replace(/[\u2010-\u2015]/g, "-").replace(/[^ -~]/g, (letter) => LETTERS[letter] ?? letter);
  const entry = (href, title, text) => ({ href, title, text, words: plain(`${title} ${text}`) });
  const pages = [...document.querySelectorAll(".index li")].map((item) =>
    entry(item.firstChild.getAttribute("href"), item.firstChild.textContent, item.lastChild.textContent));
  let lines = null;

  async function linesOf(folder) {
    const { name, turns } = await tankery.load(`${folder}search.js`);
    return Object.entries(turns).flatMap(([turn, texts]) =>
      texts.map((text) => entry(`${folder}turn-${turn}.html`, `${name}, turn ${turn}`, text)));
  }

  const marked = (text, words) =>
    text.split(/(\s+)/).map((bit) => (words.some((word) => plain(bit).includes(word)) ? make("mark", {}, bit) : bit));

  async function search() {
    lines ??= Promise.allSettled(JSON.parse(results.dataset.matches).map(linesOf));
    const everything = pages.concat((await lines).flatMap(({ value }) => value ?? []));
    const words = plain(box.value).split(/\s+/).filter(Boolean);
    const found = words.length ? everything.filter((one) => words.every((word) => one.words.includes(word))) : [];
    const more = found.length > SHOWN ? `. These are the first ${SHOWN}; add a word to narrow it` : "";
    count.textContent = words.length ? `${found.length || "Nothing"} found${more}.` : "";
    results.replaceChildren(...found.slice(0, SHOWN).map(({ href, title, text }) =>
      make("li", {}, make("a", { href }, title), make("div", {}, ...marked(text, words)))));
    document.getElementById("everything").hidden = words.length > 0;
    history.replaceState(null, "", words.length ? `?q=${encodeURIComponent(box.value)}` : location.pathname);
  }

  box.form.onsubmit = (event) => event.preventDefault();
  box.oninput = search;
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  if (box.value) search();
})();
