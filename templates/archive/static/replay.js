// Steps through a match. The address ends in the turn shown, so any turn can be linked to.
"use strict";

(() => {
  const { make } = tankery;
  const part = (id) => document.getElementById(id);
  const board = new Board(document.querySelector("svg.map"));
  const [slider, play, picker] = ["slider", "play", "unit"].map(part);
  const last = Number(slider.max);
  const GLIDE = 900, PAUSE = 2800;
  const frames = new Map();
  let wanted = 0, frame = null, timer = null;

  async function show(turn) {
    const forwards = turn === wanted + 1;
    wanted = turn = Math.max(0, Math.min(last, turn));
    slider.value = turn;
    history.replaceState(null, "", `#turn-${turn}`);
    try {
      if (!frames.has(turn)) frames.set(turn, await tankery.load(`turn-${turn}.js`));
    } catch (error) {
      part("headline").textContent = error.message;
      return;
    }
    if (turn !== wanted) return;
    const moved = forwards && frame !== frames.get(turn);
    frame = frames.get(turn);
    draw(turn);
    if (moved && !matchMedia("(prefers-reduced-motion: reduce)").matches) glide();
  }

  function draw(turn) {
    board.resize(frame.grid);
    board.svg.querySelector("image").setAttribute("href", frame.ground);
    // These two were written, with every name escaped, by the program that wrote this page.
    board.svg.querySelector(".scene").innerHTML = frame.scene;
    document.querySelector(".board figcaption").innerHTML = frame.legend;
    part("which").textContent = turn ? `Turn ${turn} of ${last}` : "The start";
    part("headline").textContent = frame.headline;
    part("action").replaceChildren(...frame.paragraphs.map((text) => make("p", {}, text)));
    part("whole").href = `turn-${turn}.html`;
    part("back").disabled = turn === 0;
    part("on").disabled = turn === last;
    const picked = picker.value;
    picker.replaceChildren(new Option("Nobody", ""), ...frame.units.map(({ name }) => new Option(name, name)));
    picker.value = frame.units.some(({ name }) => name === picked) ? picked : "";
    describe();
  }

  function glide() {
    for (const piece of board.svg.querySelectorAll(".pieces > g")) {
      const path = frame.units.find(({ name }) => name === piece.dataset.unit)?.path;
      if (!path) {
        piece.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, GLIDE + 200);
      } else if (path.length > 1) {
        const [endX, endY] = board.centre(path.at(-1));
        const stops = path.map((tile) => board.centre(tile));
        const transform = stops.map(([x, y]) => `translate(${x - endX}px, ${y - endY}px)`);
        piece.animate({ transform }, { duration: GLIDE, easing: "ease-in-out" });
      }
    }
    for (const layer of board.svg.querySelectorAll(".labels, .lines, .shading")) {
      layer.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, GLIDE + 200);
    }
  }

  function describe() {
    const unit = frame.units.find(({ name }) => name === picker.value);
    const facts = (unit?.facts ?? []).flatMap(([what, value]) => [make("dt", {}, what), make("dd", {}, value)]);
    part("facts").replaceChildren(...facts);
    if (!unit) return board.shade([]);
    const sight = BigInt(`0x${unit.sight || 0}`);
    const tiles = unit.sight ? Array.from({ length: board.columns * board.rows }, (_, tile) => tile) : [];
    board.shade([
      ...tiles.filter((tile) => !((sight >> BigInt(tile)) & 1n)).map((tile) => board.square(tile, "dim")),
      ...unit.sees.map((tile) => board.ring(tile, "seen")),
      board.ring(unit.at),
    ]);
  }

  function playing(on) {
    clearInterval(timer);
    timer = on ? setInterval(advance, PAUSE) : null;
    play.textContent = on ? "Pause" : "Play";
    if (on) wanted === last ? show(0) : advance();
  }

  function advance() {
    show(wanted + 1);
    if (wanted === last) playing(false);
  }

  function step(turn) {
    playing(false);
    show(turn);
  }

  const linked = () => step(Number(/^#turn-(\d+)$/.exec(location.hash)?.[1] ?? 0));
  const KEYS = {
    ArrowLeft: () => step(wanted - 1),
    ArrowRight: () => step(wanted + 1),
    Home: () => step(0),
    End: () => step(last),
    " ": () => playing(!timer),
  };

  part("back").onclick = KEYS.ArrowLeft;
  part("on").onclick = KEYS.ArrowRight;
  play.onclick = KEYS[" "];
  slider.oninput = () => step(Number(slider.value));
  picker.onchange = describe;
  board.onPick((tile) => {
    const name = frame?.units.find(({ at }) => at === tile)?.name ?? "";
    picker.value = name === picker.value ? "" : name;
    describe();
  });
  addEventListener("hashchange", linked);
  addEventListener("keydown", (event) => {
    const taken = event.target.matches(event.key === " " ? "select, button" : "select");
    if (taken || event.altKey || event.ctrlKey || event.metaKey || !KEYS[event.key]) return;
    event.preventDefault();
    KEYS[event.key]();
  });
  linked();
})();
