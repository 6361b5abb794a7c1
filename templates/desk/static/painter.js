// Paints ground, heights, places and zones. Each stroke goes to the desk, which saves it and draws it.
"use strict";

(() => {
  const { make } = tankery;
  const [tools, whole] = ["tools", "whole"].map((id) => document.getElementById(id));
  const chosen = (name) => tools.elements[name].value.trim();
  let map = null, stroke = [];

  const fieldsOf = (one) => ({ map: JSON.stringify(one), columns: one.terrain[0].length, rows: one.terrain.length });
  const place = (tile) => [tile % canvas.board.columns, Math.floor(tile / canvas.board.columns)];

  function wet() {
    const { columns, rows } = canvas.board;
    let tiles = stroke;
    if (tools.elements.box.checked) {
      const [a, b] = [stroke[0], stroke.at(-1)].map(place);
      const inside = (tile) => place(tile).every((n, axis) => (n - a[axis]) * (n - b[axis]) <= 0);
      tiles = Array.from({ length: columns * rows }, (_, tile) => tile).filter(inside);
    }
    const mirrored = tools.elements.mirror.checked && !["places", "zones"].includes(chosen("tool"));
    return [...new Set([...tiles, ...(mirrored ? tiles.map((tile) => columns * rows - 1 - tile) : [])])];
  }

  function painted(tool, value, tiles) {
    const next = structuredClone(map), names = tiles.map((tile) => canvas.name(tile));
    if (tool === "ground") {
      for (const [x, y] of tiles.map(place)) next.terrain[y] = next.terrain[y].slice(0, x) + value + next.terrain[y].slice(x + 1);
    } else if (tool === "places" || tool === "zones") {
      const key = Object.keys(map[tool]).find((one) => one.toLowerCase() === value.toLowerCase()) ?? value;
      const had = Object.hasOwn(map[tool], key) ? map[tool][key] : [];
      next[tool][key] = names.every((name) => had.includes(name)) ? had.filter((name) => !names.includes(name)) : [...had, ...names];
    } else {
      for (const name of names) {
        if (value && value !== "0") next[tool][name] = tool === "mines" ? value : Math.round(value);
        else delete next[tool][name];
      }
    }
    return next;
  }

  async function look(tile) {
    await canvas.queue;
    const { hidden = [] } = await desk.ask(tools.dataset.sight, formOf({ tile: canvas.name(tile) }));
    canvas.board.shade([...hidden.map((name) => canvas.board.square(canvas.number(name), "dim")), canvas.board.ring(tile)]);
  }

  const canvas = new Canvas({
    down(tile) {
      stroke = [];
      this.over(tile);
    },

    over(tile) {
      // A quick hand skips tiles.
      const [from, to] = [stroke.at(-1) ?? tile, tile].map(place);
      const steps = Math.max(1, ...to.map((n, axis) => Math.abs(n - from[axis])));
      for (let step = 1; step <= steps; step++) {
        const [x, y] = from.map((n, axis) => Math.round(n + ((to[axis] - n) * step) / steps));
        stroke.push(y * canvas.board.columns + x);
      }
      if (chosen("tool") !== "sight") canvas.board.shade(wet().map((one) => canvas.board.square(one, "wet")));
    },

    up(tile) {
      const tool = chosen("tool");
      if (tool === "sight") return look(tile);
      const [value, tiles] = [chosen(tool), wet()];
      if (!value && ["places", "zones"].includes(tool)) {
        canvas.board.shade([]);
        return desk.showErrors(tools, ["Name it first."], [tool]);
      }
      canvas.save(() => [fieldsOf(painted(tool, value, tiles)), map]);
    },

    restore: (earlier) => [fieldsOf(earlier), map],

    describe(tile) {
      const [x, y] = place(tile), name = canvas.name(tile);
      const ground = [...tools.elements.ground].find(({ value }) => value === map.terrain[y][x]).dataset.name;
      const areas = [...Object.entries(map.places), ...Object.entries(map.zones)].filter(([, tiles]) => tiles.includes(name));
      return [ground, map.heights[name] && `height ${map.heights[name]}`, ...areas.map(([area]) => area)].filter(Boolean).join(", ");
    },

    drawn(drawn) {
      map = { heights: {}, places: {}, zones: {}, floors: {}, mines: {}, ...JSON.parse(drawn.map) };
      const { columns, rows } = fieldsOf(map);
      for (const [name, value] of Object.entries({ title: map.name, columns, rows })) whole.elements[name].value = value;
      document.getElementById("map-title").textContent = map.name;
      document.getElementById("notes").replaceChildren(...drawn.notes.map((text) => make("p", { class: "notice" }, text)));
      for (const kind of ["places", "zones"]) {
        document.getElementById(`known-${kind}`).replaceChildren(...Object.keys(map[kind]).map((name) => new Option(name)));
      }
    },
  });

  function showTool() {
    for (const part of tools.querySelectorAll("[data-tool]")) part.hidden = part.dataset.tool !== chosen("tool");
  }

  tools.onchange = () => {
    showTool();
    canvas.board.shade([]);
  };
  whole.onsubmit = (event) => {
    event.preventDefault();
    const { title, ...rest } = Object.fromEntries(new FormData(whole, event.submitter));
    canvas.save(() => [{ ...fieldsOf({ ...map, name: title.trim() || map.name }), ...rest }, map]);
  };
  showTool();
  canvas.start();
})();
