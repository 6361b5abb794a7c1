// Drags and turns a match's units. Each move goes to the desk, which saves it and draws it.
"use strict";

(() => {
  const fields = document.getElementById("tools").elements;
  const FACINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
  let units = [], lifted = null;

  const named = (name) => units.find(({ unit }) => unit === name);
  const on = (tile) => units.findLast(({ at }) => at === canvas.name(tile));
  const looker = () => (fields.sight.checked ? fields.unit.value : "");
  const redraw = () => canvas.save(() => [{ looker: looker() }]);
  const placing = (wanted) => [{ placing: JSON.stringify(wanted), looker: looker() }, named(wanted.unit)];

  function change(how) {
    const name = fields.unit.value;
    if (name) canvas.save(() => placing({ ...named(name), ...how(named(name)) }));
  }

  const turn = (eighths) => change(({ facing }) => ({ facing: FACINGS[(FACINGS.indexOf(facing) + eighths) % 8] }));

  const canvas = new Canvas({
    down(tile) {
      lifted = on(tile) ?? null;
      if (lifted) fields.unit.value = lifted.unit;
    },

    over(tile) {
      const { board } = canvas;
      if (lifted) board.shade([board.ring(canvas.number(lifted.at)), board.square(tile, "wet")]);
    },

    up(tile) {
      if (lifted?.at === canvas.name(tile)) redraw();
      else change(() => ({ at: canvas.name(tile) }));
    },

    key(event) {
      if (event.key.toLowerCase() === "r" && !event.ctrlKey && !event.metaKey) turn(event.shiftKey ? 7 : 1);
      if (event.key !== "Escape") return;
      fields.unit.value = "";
      redraw();
    },

    restore: placing,
    describe: (tile) => (on(tile) ? `${on(tile).unit}, facing ${on(tile).facing}` : "free"),

    drawn(drawn) {
      units = drawn.units;
      for (const option of [...fields.unit.options].filter(({ value }) => named(value))) {
        option.label = `${option.text}, ${named(option.value).at ?? "left to its player"}`;
      }
      const at = named(fields.unit.value)?.at;
      if (at) canvas.board.shade([canvas.board.ring(canvas.number(at))]);
    },
  });

  fields.unit.onchange = fields.sight.onchange = redraw;
  fields.left.onclick = () => turn(7);
  fields.right.onclick = () => turn(1);
  fields.unplace?.addEventListener("click", () => change(() => ({ at: null })));
  canvas.start();
})();
