// Looks up reach, odds and the words of an order. All were worked out by the rules when the site was made.
"use strict";

tankery.load("plans.js").then((plans) => {
  const { make } = tankery;
  const form = document.getElementById("planner");
  const fields = form.elements;
  const board = new Board(document.querySelector("svg.map"));
  const choices = new Map(); // by unit: its stop, facing and shot
  let unit = null;

  const allows = (facings, facing) => (facings >> facing) & 1;
  const eighths = (a, b) => Math.min((a - b + 8) % 8, (b - a + 8) % 8);
  const fires = (unit, shot) => Boolean(unit?.shots[shot]) && !unit.shots[shot].holds;
  const possible = (stop, shot) => typeof stop.shots[shot] !== "string";

  function choose(changes) {
    const choice = { ...choices.get(unit), onlyPicked: false, ...changes };
    const { stop, shot } = choice;
    if (changes.stop) choice.facing = stop.facing;
    // The hull turns no more than it must to bring the gun to bear.
    const aimed = shot !== null && stop.shots[shot] && possible(stop, shot);
    if (aimed && !("facing" in changes)) {
      const bearing = [...plans.facings.keys()].filter((facing) => allows(stop.shots[shot][1], facing));
      choice.facing = bearing.sort((a, b) => eighths(a, choice.facing) - eighths(b, choice.facing))[0] ?? choice.facing;
    }
    choices.set(unit, choice);
    draw();
  }

  function pick(chosen) {
    unit = chosen;
    // One that is too fast to stop is shown at the first tile that it can reach.
    const stop = unit?.stops.find(({ tile }) => tile === unit.at) ?? unit?.stops[0];
    if (stop && !choices.has(unit)) choose({ stop, shot: null, onlyPicked: true });
    else draw();
  }

  function order(unit, { stop, facing, shot, condition, onlyPicked }) {
    const clauses = [stop.says, facing !== stop.facing && unit.turns[facing], unit.shots[shot]?.says];
    if (fires(unit, shot) && condition) clauses.push(plans.conditions[condition - 1]);
    const onlyLookedAt = onlyPicked || (stop.tile === unit.at && !clauses[1] && !clauses[2]);
    return onlyLookedAt ? "" : unit.says + clauses.filter(Boolean).join(plans.joint);
  }

  function shotRow(shot, number) {
    const { stop, facing, shot: chosen } = choices.get(unit);
    const radio = make("input", { type: "radio", name: "shot", value: number });
    radio.checked = number === chosen;
    const found = stop.shots[number];
    const label = make("td", {}, make("label", {}, radio, ` ${shot.name}`));
    if (!found) return make("tr", {}, label, make("td", { colspan: 4 }));
    const why = !possible(stop, number) ? found : radio.checked && !allows(found[1], facing) ? "out of arc" : "";
    if (why) return make("tr", { class: "out" }, label, make("td", { colspan: 4, class: "number" }, why));
    const [about, ...chances] = plans.odds[found[0]];
    label.firstChild.append(" ", make("small", {}, about));
    return make("tr", {}, label, ...chances.map((chance) => make("td", { class: "number" }, chance)));
  }

  function marks({ stop, facing, shot }) {
    const target = unit.shots[shot]?.at ?? null;
    const free = (one) => target !== null && one.tile !== unit.at && possible(one, shot);
    return [
      ...unit.stops.filter(({ tile }) => tile !== unit.at).map(({ tile }) => board.square(tile, "reach")),
      ...unit.stops.filter(free).map((one) => board.caption(one.tile, plans.odds[one.shots[shot][0]][1])),
      board.line(stop.path, "way"),
      board.ring(stop.tile),
      board.nose(stop.tile, facing),
      ...(target === null ? [] : [board.ring(target, "seen"), board.line([stop.tile, target], "aim")]),
    ];
  }

  function fill(select, names, chosen, usable = () => true) {
    select.replaceChildren(...names.map((name, n) => new Option(name, n)).filter((_, n) => usable(n)));
    select.value = chosen;
    select.disabled = !names.length;
  }

  function draw() {
    const choice = choices.get(unit);
    const focused = document.activeElement.name === "shot";
    fields.unit.value = unit ? plans.units.indexOf(unit) : "";
    fill(fields.stop, unit?.stops.map(({ name }) => name) ?? [], unit?.stops.indexOf(choice?.stop));
    fill(fields.facing, choice ? plans.facings : [], choice?.facing, (n) => allows(choice.stop.facings, n));
    if (fields.condition) { // a campaign's own copy of the page may lack it
      fill(fields.condition, ["as soon as it can", ...plans.conditions], choice?.condition ?? 0);
      fields.condition.parentElement.hidden = !fires(unit, choice?.shot);
    }
    document.getElementById("firing").hidden = !choice;
    document.getElementById("targets").replaceChildren(...(choice ? unit.shots.map(shotRow) : []));
    if (focused) form.querySelector("[name=shot]:checked")?.focus();
    document.getElementById("hint").textContent = !unit ? "Click one of your units on the map."
      : unit.stuck ? `${unit.name} cannot move: ${unit.stuck}.`
      : !choice ? `${unit.name} has no move that can be planned here. Type its order yourself.`
      : unit.stops.every(({ tile }) => tile !== unit.at) ? `${unit.name} is too fast to stop. Pale tiles are in its reach.`
      : "Pale tiles are in reach with the shot kept. Pick a target to see the chance to hit it from each.";
    board.shade(choice ? marks(choice) : []);
    fields.orders.value = [...choices].map((entry) => order(...entry)).filter(Boolean).join("\n");
    fields.copy.disabled = !fields.orders.value;
    document.getElementById("copied").textContent = "";
  }

  board.onPick((tile) => {
    const clicked = plans.units.find(({ at }) => at === tile);
    const shot = unit?.shots.findIndex(({ at }) => at === tile) ?? -1;
    const stop = unit?.stops.find((one) => one.tile === tile);
    if (shot >= 0 && choices.has(unit)) choose({ shot: unit.shots[choices.get(unit).shot]?.at === tile ? null : shot });
    else if (stop) choose({ stop });
    else pick(clicked ?? null);
  });

  form.onsubmit = (event) => event.preventDefault();
  form.onchange = ({ target: { name, value } }) => {
    if (name === "unit") pick(plans.units[value] ?? null);
    else choose({ [name]: name === "stop" ? unit.stops[value] : Number(value) });
  };
  fields.clear.onclick = () => {
    choices.clear();
    pick(null);
  };
  fields.copy.onclick = async () => {
    fields.orders.select();
    // A page on plain http has no clipboard object.
    const copied = await navigator.clipboard?.writeText(fields.orders.value).then(() => true, () => false);
    document.getElementById("copied").textContent =
      copied || document.execCommand("copy") ? "Copied." : "Selected: copy it with Ctrl+C.";
  };

  fields.unit.append(new Option("Pick one", ""));
  for (const team of new Set(plans.units.map(({ team }) => team))) {
    const options = plans.units.flatMap((one, n) => (one.team === team ? [new Option(one.name, n)] : []));
    fields.unit.append(make("optgroup", { label: team }, ...options));
  }
  draw();
});
