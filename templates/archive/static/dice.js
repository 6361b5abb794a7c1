// Works a turn's dice out again from its secret, and compares them with the record.
"use strict";

(() => {
  const { make } = tankery;
  const utf8 = (text) => new TextEncoder().encode(text);
  const hex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const unhex = (text) => text.match(/../g).map((pair) => parseInt(pair, 16));

  function check(proof) {
    const secret = unhex(proof.secret);
    const posts = hex(sha256(utf8(proof.posts)));
    const salt = proof.public_value === null ? posts : hex(sha256(utf8(`${posts}:${proof.public_value}`)));
    const rows = [
      ["The secret's SHA-256, promised a turn before", proof.promised, hex(sha256(secret))],
      ["The salt, from the posts", proof.salt, salt],
    ];
    for (const { key, sides, value } of proof.rolls) {
      const digest = hex(hmac(secret, utf8(`${proof.salt}:${key}`)));
      rows.push([`${key} (d${sides})`, String(value), String(1n + (BigInt(`0x${digest}`) % BigInt(sides)))]);
    }
    return rows;
  }

  function report(proof) {
    const rows = check(proof);
    const wrong = rows.filter(([, recorded, found]) => recorded !== found);
    const verdict = wrong.length
      ? `✗ ${wrong.length} of ${rows.length} checks failed. Ask the GM why.`
      : `✓ The secret is the one promised, the salt fits the posts, and all ${proof.rolls.length} rolls agree.`;
    const head = make("tr", {}, ...["What", "Recorded", "Worked out here", ""].map((t) => make("th", {}, t)));
    const body = rows.map(([what, recorded, found]) =>
      make("tr", {}, make("td", {}, what), ...[recorded, found].map((t) => make("td", {}, make("code", {}, t))),
        recorded === found ? make("td", { class: "good" }, "✓") : make("td", { class: "bad" }, "✗")));
    const table = make("table", { class: "proof" }, make("thead", {}, head), make("tbody", {}, ...body));
    return [
      make("p", { class: `notice ${wrong.length ? "bad" : "good"}` }, verdict),
      ...(proof.remark ? [make("p", {}, proof.remark)] : []),
      make("details", wrong.length ? { open: "" } : {}, make("summary", {}, "Each check"), table),
    ];
  }

  const form = document.getElementById("check");
  form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const verdict = document.getElementById("verdict");
    try {
      verdict.replaceChildren(...report((await tankery.load(form.elements.turn.value)).proof));
    } catch (error) {
      verdict.replaceChildren(make("p", { class: "notice bad" }, error.message));
    }
  });
})();
