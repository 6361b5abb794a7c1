// Forms are sent without leaving the page, so that an error appears beside its cause and costs no typing.
"use strict";

const GONE = "The desk does not answer. Open it again, and carry on in the tab that it opens.";
const OVERTAKEN = "Another tab has changed what you were writing. Nothing was done: read it over, then try again.";
const NEWS = "tankery news";

const desk = {
  busy: false,

  async ask(address, body, how = {}) {
    const headers = { "Tankery-Campaign": document.body.dataset.campaign };
    try {
      return await (await fetch(address, { method: "POST", body, headers, ...how })).json();
    } catch {
      return { problems: [GONE] };
    }
  },

  // One request at a time. `from` is the element that asks, and `spent` the fields that it uses up.
  async send(address, body, from, spent = []) {
    if (desk.busy) return {};
    desk.setBusy(true);
    const scope = from.closest("[data-stamp]");
    if (scope) body.set("stamp", scope.dataset.stamp);
    const overtaken = (await drafts.share()).some((field) => spent.includes(field));
    const answer = overtaken ? { problems: [OVERTAKEN], stale: true } : await desk.ask(address, body);
    const { go, said = [], problems = [], fields = [], stale } = answer;
    if (go !== undefined) await drafts.forget(spent);
    const elsewhere = go && new URL(go, location).href !== location.href.split("#")[0];
    if (elsewhere) return desk.leave(go, said, problems);
    if (go !== undefined || stale) await desk.redraw();
    desk.setBusy(false);
    desk.announce(said, stale ? problems : []);
    if (!stale) desk.showErrors(from.isConnected ? from : document.getElementById("tray"), problems, fields);
    return answer;
  },

  setBusy(busy) {
    desk.busy = busy;
    document.body.setAttribute("aria-busy", busy);
  },

  leave(address, said, problems) {
    try {
      sessionStorage.setItem(NEWS, JSON.stringify([said, problems]));
    } finally {
      location.assign(address);
    }
    return {};
  },

  // This page as it would be drawn now: null if it has moved, and nothing if the desk is closed.
  // It is the desk's own, with every user's word escaped.
  async fresh() {
    const response = await fetch(location.href).catch(() => undefined);
    return response && (response.redirected ? null : new DOMParser().parseFromString(await response.text(), "text/html"));
  },

  async redraw() {
    const page = await desk.fresh();
    if (page?.body.dataset.campaign !== document.body.dataset.campaign) return location.reload();
    const open = [...document.querySelectorAll("details[id][data-stays][open]")].map((one) => one.id);
    const focused = document.activeElement.id;
    const writing = document.activeElement.matches("#resolve :is(input, textarea)");
    document.title = page.title;
    document.querySelector("main").replaceChildren(...page.querySelector("main").childNodes);
    for (const id of open) document.getElementById(id)?.setAttribute("open", "");
    await drafts.restore();
    dispatchEvent(new Event("redrawn"));
    const next = document.querySelector(document.querySelector(".question.blocking") ? "#orders" : "#play.primary");
    ((!writing && next) || document.getElementById(focused || "main"))?.focus({ preventScroll: true });
  },

  open(dialog) {
    const unsent = dialog.querySelector("#unsent");
    if (unsent) unsent.hidden = !document.getElementById("message").value.trim();
    dialog.showModal();
  },

  line(text) {
    const pieces = text.split(/`([^`]+)`/).map((piece, place) => (place % 2 ? tankery.make("code", {}, piece) : piece));
    return tankery.make("p", {}, ...pieces);
  },

  // `names` are those of the fields that the problems belong beside, where the server knows.
  showErrors(from, problems, names = []) {
    for (const old of document.querySelectorAll(".errors")) old.replaceChildren();
    for (const old of document.querySelectorAll(".fault")) old.remove();
    for (const old of document.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
    problems = problems.filter((problem, place) => !desk.showBeside(from, names[place], problem));
    from?.querySelector("[aria-invalid]")?.focus();
    if (!problems.length) return;
    let near = from ?? document.querySelector("main");
    while (near && !near.querySelector(".errors")) near = near.parentElement;
    if (!near) return desk.announce([], problems);
    const place = near.querySelector(".errors");
    for (const dialog of document.querySelectorAll("dialog[open]")) if (!dialog.contains(place)) dialog.close();
    place.append(tankery.make("div", { class: "notice bad" }, ...problems.map(desk.line)));
    place.scrollIntoView({ block: "nearest" });
  },

  showBeside(form, name, problem) {
    const field = name && [...(form?.elements ?? [])].find((one) => one.name === name && one.type !== "hidden");
    if (!field) return false;
    for (let part = field; (part = part.parentElement.closest("details")); ) part.open = true;
    field.setAttribute("aria-invalid", "true");
    const fault = tankery.make("span", { class: "fault", role: "alert" }, ...desk.line(problem).childNodes);
    (field.closest(".field") ?? field.parentElement).append(fault);
    return true;
  },

  announce(said, problems = []) {
    const news = document.getElementById("news");
    news.replaceChildren();
    if (!said.length && !problems.length) return;
    const close = tankery.make("button", { class: "quiet", type: "button" }, "Dismiss");
    close.addEventListener("click", () => news.replaceChildren());
    const lines = tankery.make("div", {}, ...[...problems, ...said].map(desk.line));
    const notice = tankery.make("div", { class: problems.length ? "notice bad" : "notice" }, lines, close);
    news.append(notice);
    if (!problems.length && said.join("").length < 40) setTimeout(() => notice.remove(), 6000);
  },
};

addEventListener("submit", (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  const confirmation = document.getElementById(form.dataset.confirms);
  if (confirmation && !confirmation.open) return desk.open(confirmation);
  const body = new FormData(form, event.submitter);
  const why = form.closest(".ruling")?.querySelector(".why");
  if (why) body.set("why", why.value);
  // Once a turn is played, a half-typed correction to its orders is spent too.
  const used = form.matches("#resolve") ? [form, document.getElementById("orders")] : [why?.closest(".ruling") ?? form];
  desk.send(event.submitter?.getAttribute("formaction") ?? form.getAttribute("action"), body, form, used.flatMap(drafts.fieldsIn));
});

// The second half of a double click must not press whatever button has just appeared under the pointer.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

// Nor must a key that is held down run through the confirmation.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) event.preventDefault();
});

addEventListener("pageshow", (event) => {
  if (event.persisted) return location.reload();
  try {
    desk.announce(...JSON.parse(sessionStorage.getItem(NEWS) ?? "[[]]"));
    sessionStorage.removeItem(NEWS);
  } catch {}
});
