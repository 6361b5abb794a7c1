// Visits to the forum, for as long as this tab is open and has not been stopped.
"use strict";

const tending = {
  running: false,
  failures: 0,
  last: "",
  part: (selector) => document.querySelector(`#tending ${selector}`),
  clock: (time) => time.toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" }),

  show(status) {
    tending.part("[name=start]").hidden = tending.part("[name=try]").hidden = tending.running;
    tending.part("[name=stop]").hidden = !tending.running;
    tending.part("[role=status]").textContent = status;
  },

  stop() {
    clearTimeout(tending.timer);
    tending.running = false;
    tending.show("It is not running.");
  },

  async visit(trial) {
    tending.show("It is at the forum…");
    const body = new URLSearchParams({ trial: trial ? "yes" : "", failures: tending.failures });
    const { said = [], problems = [], wait, failures = 0 } = await desk.ask(tending.part("").dataset.visit, body);
    const lines = [...said, ...problems];
    if (trial || lines.join() !== tending.last) {
      tending.part("ul").prepend(tankery.make("li", {}, tankery.make("small", {}, tending.clock(new Date())), ...lines.map(desk.line)));
    }
    Object.assign(tending, { failures, last: lines.join() });
    if (!tending.running || !wait) return tending.stop();
    clearTimeout(tending.timer);
    tending.timer = setTimeout(() => tending.visit(false), wait * 1000);
    tending.show(`The next visit is at ${tending.clock(new Date(Date.now() + wait * 1000))}.`);
  },
};

addEventListener("click", ({ target }) => {
  if (!target.matches("#tending button")) return;
  if (target.name === "stop") return tending.stop();
  tending.running = target.name === "start";
  tending.visit(!tending.running);
});
addEventListener("redrawn", () => tending.running && tending.show("It is running."));
addEventListener("beforeunload", (event) => tending.running && event.preventDefault());
