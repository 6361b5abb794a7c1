// The map on a page: which tile was clicked, and marks laid over it. A tile is its number, row by row.
"use strict";

class Board {
  constructor(svg) {
    this.svg = svg;
    this.resize(svg.dataset.grid);
    this.shading = svg.querySelector(".shading");
  }

  centre(tile) {
    const place = [tile % this.columns, Math.floor(tile / this.columns)];
    return place.map((n) => this.margin + (n + 0.5) * this.size);
  }

  // The tile under the pointer, or null.
  tileAt(event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const [x, y] = [point.x, point.y].map((n) => Math.floor((n - this.margin) / this.size));
    return x >= 0 && x < this.columns && y >= 0 && y < this.rows ? y * this.columns + x : null;
  }

  onPick(handler) {
    this.svg.closest("figure").classList.add("pickable");
    this.svg.addEventListener("click", (event) => {
      const tile = this.tileAt(event);
      if (tile !== null) handler(tile);
    });
  }

  resize(grid) {
    [this.columns, this.rows, this.size, this.margin] = grid.split(" ").map(Number);
    const [width, height] = [this.columns, this.rows].map((n) => n * this.size + 2 * this.margin);
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.querySelector("image")?.setAttribute("width", width);
    this.svg.querySelector("image")?.setAttribute("height", height);
  }

  square(tile, look) {
    const [x, y] = this.centre(tile).map((n) => n - this.size / 2);
    return tankery.make("rect", { x, y, width: this.size, height: this.size, class: look });
  }

  ring(tile, look = "") {
    const [cx, cy] = this.centre(tile);
    return tankery.make("circle", { cx, cy, r: this.size * 0.56, class: `ring ${look}` });
  }

  line(tiles, look) {
    return tankery.make("path", { d: `M${tiles.map((tile) => this.centre(tile)).join(" ")}`, class: look });
  }

  // A point on the tile's ring, so many eighths clockwise from north.
  nose(tile, facing) {
    const transform = `translate(${this.centre(tile)}) rotate(${facing * 45}) scale(${this.size / 100})`;
    return tankery.make("path", { d: "M0,-80 18,-53 -18,-53z", transform, class: "nose" });
  }

  caption(tile, text) {
    const [x, y] = this.centre(tile);
    return tankery.make("text", { x, y: y + 4 }, text);
  }

  shade(marks) {
    this.shading.replaceChildren(...marks);
  }
}
