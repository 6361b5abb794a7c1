// Works a turn's dice out again from its secret, and compares them with the record.
"use strict";

(() => {
  const { make } = tankery;
  const utf8 = (text) => new TextEncoder().encode(text);
  const hex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const unhex = (text) => text.match(/../g).map((pair) => parseInt(pair, 16));

  const roll = (secret, salt, key, sides) => Number(1n + (BigInt(`0x${hex(hmac(secret, utf8(`${salt}:${key}`)))}`) % BigInt(sides)));

  // Each check is what it is of, what the record says, and what this page works out.
  function check(proof) {
    const secret = unhex(proof.secret);
    const posts = hex(sha256(utf8(proof.posts)));
    const salt = proof.public_value === null ? posts : hex(sha256(utf8(`${posts}:${proof.public_value}`)));
    const found = new Map(proof.rolls.map(({ key, sides }) => [key, sides > 0 ? roll(secret, proof.salt, key, sides) : 0]));
    return [
      ["The secret's SHA-256, promised a turn before", proof.promised, hex(sha256(secret))],
      ["The salt, from the posts", proof.salt, salt],
      ...proof.rolls.map(({ key, sides, value }) => [`${key} (d${sides})`, String(value), String(found.get(key))]),
      ...proof.shown.map((event) => shown(event, event.keys.map((key) => found.get(key)))),
      ...proof.gm_rolls.map((one) => [`The GM's ${one.dice}`, one.result, gmRoll(secret, proof.gm_salt, one)]),
      ...(proof.audit === "faulty" ? [["tankery's own audit, as the site was built", "sound", "faulty"]] : []),
    ];
  }

  function shown({ what, faces, shot }, rolled) {
    if (shot) {
      const told = ([die, against], hit) => `${die} against ${against}: ${hit ? "hit" : "miss"}`;
      return [what, told(faces, shot.hit), told(rolled, rolled[0] + shot.plus > rolled[1])];
    }
    const spend = (face) => (rolled.includes(face) ? rolled.splice(rolled.indexOf(face), 1) : "not rolled");
    return [what, faces.join(", "), faces.map(spend).join(", ")];
  }

  function gmRoll(secret, salt, { number, dice }) {
    const [, count, sides, bonus] = (/^(\d{1,3})d([1-9]\d{0,3})([+-]\d+)?$/.exec(dice) ?? []).map((part) => Number(part) || 0);
    const faces = Array.from({ length: count }, (_, die) => roll(secret, salt, `gm/${number}/${die + 1}`, sides));
    const sum = faces.join(" + ") + (bonus ? ` ${bonus > 0 ? "+" : "-"} ${Math.abs(bonus)}` : "");
    return count > 1 || bonus ? `${sum} = ${faces.reduce((a, b) => a + b, bonus)}` : sum;
  }

  function report(proof) {
    const rows = check(proof);
    const wrong = rows.filter(([, recorded, found]) => recorded !== found);
    const verdict = wrong.length
      ? `✗ ${wrong.length} of ${rows.length} checks failed for ${proof.turn}. Ask the GM why.`
      : `✓ ${proof.turn}: the secret is the one promised, the salt fits the posts, and all ${proof.rolls.length} rolls agree, `
        + `as do the dice in the story${proof.gm_rolls.length ? " and the GM's own" : ""}.`;
    const leftOut = "This leaves out whether skills, ranges and tables were applied rightly."
      + (proof.audit === "replayed" ? " tankery replayed the turn for that as it built this site; to do so yourself, run" : " For that, run")
      + " tankery verify on a public backup.";
    const head = make("tr", {}, ...["What", "Recorded", "Worked out here", ""].map((t) => make("th", {}, t)));
    const body = [...wrong, ...rows.filter((row) => !wrong.includes(row))].map(([what, recorded, found]) =>
      make("tr", {}, make("td", {}, what), ...[recorded, found].map((t) => make("td", {}, make("code", {}, t))),
        recorded === found ? make("td", { class: "good" }, "✓") : make("td", { class: "bad" }, "✗")));
    const table = make("table", { class: "proof" }, make("thead", {}, head), make("tbody", {}, ...body));
    return [
      make("p", { class: `notice ${wrong.length ? "bad" : "good"}` }, verdict),
      ...[...proof.remarks, leftOut].map((text) => make("p", { class: "faint" }, text)),
      make("details", wrong.length ? { open: "" } : {}, make("summary", {}, "Each check"), make("div", { class: "scroll" }, table)),
    ];
  }

  const [form, verdict] = ["check", "verdict"].map((id) => document.getElementById(id));
  form?.addEventListener("change", () => verdict.replaceChildren());
  form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      verdict.replaceChildren(...report((await tankery.load(form.elements.turn.value)).proof));
    } catch (error) {
      verdict.replaceChildren(make("p", { class: "notice bad" }, `✗ ${error.message}`));
    }
    verdict.firstChild.scrollIntoView({ block: "nearest" });
  });
})();
