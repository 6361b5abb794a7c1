// A map to work on with mouse, finger or keyboard. The desk draws it; this tells a tool which tile is meant.
"use strict";

const formOf = (fields) => Object.entries(fields).reduce((body, field) => (body.set(...field), body), new FormData());

class Canvas {
  // A tool has down, over and up, each given a tile, `drawn` for a new picture, and `restore` for an undo.
  constructor(tool) {
    this.tool = tool;
    this.element = document.getElementById("canvas");
    this.cursor = 0;
    this.history = { undo: [], redo: [] };
    this.queue = Promise.resolve();
    this.listen();
  }

  start() {
    this.draw(JSON.parse(this.element.dataset.drawn));
  }

  name(tile) {
    const x = tile % this.board.columns;
    return (x < 26 ? "" : "A") + String.fromCharCode(65 + (x % 26)) + (Math.floor(tile / this.board.columns) + 1);
  }

  number(name) {
    const [, first, letter, row] = /^(A?)([A-Z])(\d+)$/.exec(name);
    return (row - 1) * this.board.columns + first.length * 26 + letter.charCodeAt(0) - 65;
  }

  draw(drawn) {
    this.version = drawn.version;
    // The desk wrote these pictures, with every name escaped.
    this.element.innerHTML = drawn.svg;
    const svg = this.element.firstChild;
    svg.insertAdjacentHTML("beforeend", '<g class="shading"></g><g></g>');
    svg.dataset.grid = drawn.grid;
    this.board = new Board(svg);
    if (Math.max(this.board.columns, this.board.rows) > 32) {
      svg.classList.add("large");
      svg.setAttribute("width", svg.viewBox.baseVal.width);
    }
    document.getElementById("legend").replaceChildren(...drawn.legend.map(([text, swatch]) => {
      const entry = tankery.make("span", {}, text);
      entry.insertAdjacentHTML("afterbegin", swatch);
      return entry;
    }));
    this.tool.drawn(drawn);
    this.point(Math.min(this.cursor, this.board.columns * this.board.rows - 1));
  }

  point(tile) {
    this.cursor = tile;
    this.board.svg.lastChild.replaceChildren(this.board.square(tile, "cursor"));
    document.getElementById("where").textContent = `${this.name(tile)}: ${this.tool.describe(tile)}`;
  }

  // Changes go one after another, each worked out from the answer to the last. `change` gives the fields to
  // send, and what `restore` needs to take it back.
  save(change, list = "undo", fresh = true) {
    this.queue = this.queue.then(async () => {
      const [fields, before] = change() ?? [];
      if (!fields) return;
      this.element.setAttribute("aria-busy", true);
      const answer = await desk.ask(this.element.dataset.action, formOf({ ...fields, version: this.version }));
      desk.showErrors(this.element, answer.problems ?? []);
      if (!answer.svg) this.board.shade([]);
      else this.draw(answer);
      if (answer.svg && before) {
        if (fresh) this.history.redo = [];
        this.history[list].push(before);
      }
      for (const [id, steps] of Object.entries(this.history)) document.getElementById(id).disabled = !steps.length;
      this.element.setAttribute("aria-busy", false);
    });
  }

  step(from) {
    const change = () => (this.history[from].length ? this.tool.restore(this.history[from].pop()) : null);
    this.save(change, from === "undo" ? "redo" : "undo", false);
  }

  listen() {
    const { element, tool } = this;
    let pressed = false;
    element.onpointerdown = (event) => {
      const tile = this.board.tileAt(event);
      if (tile === null || event.button) return;
      element.setPointerCapture(event.pointerId);
      pressed = true;
      this.point(tile);
      tool.down(tile);
    };
    element.onpointermove = (event) => {
      const tile = this.board.tileAt(event);
      if (tile === null || tile === this.cursor) return;
      this.point(tile);
      if (pressed) tool.over(tile);
    };
    const release = () => {
      if (pressed) tool.up(this.cursor);
      pressed = false;
    };
    element.onpointerup = element.onpointercancel = element.onblur = release;
    element.onkeyup = (event) => event.key === "Shift" && release();
    element.onkeydown = (event) => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!way && event.key !== " " && event.key !== "Enter") return tool.key?.(event);
      event.preventDefault();
      if (!pressed && (event.shiftKey || !way)) {
        pressed = true;
        tool.down(this.cursor);
      }
      if (!way) return release();
      const { columns, rows } = this.board;
      const [x, y] = [(this.cursor % columns) + way[0], Math.floor(this.cursor / columns) + way[1]];
      if (x < 0 || x >= columns || y < 0 || y >= rows) return;
      this.point(y * columns + x);
      this.board.svg.lastChild.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (pressed) tool.over(this.cursor);
    };
    for (const id of ["undo", "redo"]) document.getElementById(id).onclick = () => this.step(id);
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      if (event.target.matches("input:not([type=radio], [type=checkbox])")) return;
      event.preventDefault();
      this.step(key === "y" || event.shiftKey ? "redo" : "undo");
    });
    document.getElementById("tools").onsubmit = (event) => event.preventDefault();
  }
}
