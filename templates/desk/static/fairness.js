// Asks the desk for a few matches at a time, so that it stays free for other work and stopping is quick.
"use strict";

(() => {
  const { make } = tankery;
  const card = document.getElementById("fairness");
  const [button, progress, result] = ["button", "progress", ".result"].map((part) => card.querySelector(part));
  const MATCHES = 400, PACE = 1500, LABEL = button.textContent;
  let running = null;

  function show({ matches, turns, wins }, verdict) {
    const drawn = matches - Object.values(wins).reduce((sum, count) => sum + count);
    const rows = [...Object.entries(wins), ["Nobody", drawn]].map(([team, count]) =>
      make("tr", {}, make("td", {}, `${team} wins`), make("td", { class: "number" }, `${Math.round((100 * count) / matches)}%`)));
    const length = `${matches} matches, of ${(turns / matches).toFixed(1)} turns on average.`;
    result.replaceChildren(make("p", {}, make("strong", {}, verdict)), make("table", {}, ...rows), make("small", {}, length));
    progress.value = matches / MATCHES;
  }

  function run(token) {
    running = token;
    button.textContent = token ? "Stop" : LABEL;
    progress.hidden = !token;
    progress.value = 0;
  }

  button.onclick = async () => {
    const token = running ? null : {};
    run(token);
    let trial = { matches: 0 }, batch = 2;
    while (token && running === token && trial.matches < MATCHES) {
      const began = performance.now(), matches = Math.min(batch, MATCHES - trial.matches);
      const asked = { [card.dataset.kind]: card.dataset.name, trial: JSON.stringify(trial), matches };
      const answer = await desk.ask(card.dataset.action, formOf(asked));
      if (running !== token) return;
      desk.showErrors(card, answer.problems ?? []);
      if (!answer.trial) break;
      show((trial = answer.trial), answer.verdict);
      batch = Math.max(1, Math.min(3 * batch, 100, Math.round((batch * PACE) / (performance.now() - began))));
    }
    run(null);
  };
})();
