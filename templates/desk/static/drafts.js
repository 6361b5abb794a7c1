// Whatever is typed outlives an error, a redrawn page and a reload, until it has been acted on.
// Inside [data-drafts] it belongs to a turn: the desk keeps it on disk, and every tab shows the same.
"use strict";

const drafts = {
  KEPT: ":is(input, textarea, select)[id]:not([type=file], [type=password], [type=checkbox], [type=radio], [type=hidden], [readonly], [data-forgets])",
  fieldsIn: (part) => [...part.querySelectorAll(drafts.KEPT)],
  home: (field) => field.closest("[data-drafts]")?.dataset.drafts,
  key: (field) => `tankery ${document.body.dataset.campaign} ${(drafts.home(field) ?? location.pathname).split("/").slice(2)} ${field.id}`,
  base: new WeakMap(), // each field's text as the desk last had it
  unsent: new Map(),
  sharing: Promise.resolve(),

  // What this tab has typed and the desk has not got, as [was, now].
  // A browser may refuse storage, and it then lasts as long as the page.
  pending(field) {
    try {
      return drafts.unsent.get(drafts.key(field)) ?? JSON.parse(sessionStorage.getItem(drafts.key(field)));
    } catch {
      return null;
    }
  },

  setPending(field, change) {
    drafts.unsent.set(drafts.key(field), change);
    try {
      if (change) sessionStorage.setItem(drafts.key(field), JSON.stringify(change));
      else sessionStorage.removeItem(drafts.key(field));
    } catch {}
  },

  keep(field) {
    drafts.setPending(field, [drafts.base.get(field) ?? field.defaultValue ?? "", field.value]);
    clearTimeout(drafts.pause);
    drafts.pause = setTimeout(drafts.share, 300);
  },

  show(field, text) {
    if (field.options && ![...field.options].some((option) => option.value === text)) return false;
    const before = field.value;
    if (text !== before) field.value = text;
    if (field.value === before) return false;
    if (text && !field.closest("dialog")) field.closest("details")?.setAttribute("open", "");
    field.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "restored" }));
    return true;
  },

  // Sends what is new here and shows what is new there, one exchange at a time. Gives the fields that changed.
  share: () => (drafts.sharing = drafts.sharing.then(drafts.exchange, drafts.exchange)),

  async exchange() {
    const scope = document.querySelector("[data-drafts]");
    if (!scope) return [];
    const fields = drafts.fieldsIn(scope);
    const sent = new Map(fields.map((field) => [field.id, drafts.pending(field)]).filter(([, change]) => change));
    // Only prose is worth keeping twice over. In a short field the later word stands.
    const plain = ([id, [was, now]]) => [id, [document.getElementById(id).matches("textarea") ? was : null, now]];
    const body = new URLSearchParams({ changes: JSON.stringify(Object.fromEntries([...sent].map(plain))) });
    const { drafts: kept, problems } = await desk.ask(scope.dataset.drafts, body, { keepalive: String(body).length < 60000 });
    if (!kept && sent.size) desk.announce([], ["What you have just typed is not saved. Keep this tab, or copy it.", ...problems]);
    if (!kept) return [];
    return fields.filter((field) => {
      const [given, now] = [sent.get(field.id)?.[1], drafts.pending(field)?.[1]];
      const text = kept[field.id] ?? field.defaultValue ?? "";
      if (now !== given) {  // typed on while the answer was on its way
        if (given === text) drafts.base.set(field, text);
        if (now !== undefined) drafts.setPending(field, [drafts.base.get(field) ?? "", now]);
        return false;
      }
      drafts.setPending(field, null);
      drafts.base.set(field, text);
      return (field.id in kept || !field.options) && drafts.show(field, text);
    });
  },

  forget(fields) {
    for (const field of fields) drafts.setPending(field, drafts.home(field) ? ["", null] : null);
    return drafts.share();
  },

  restore() {
    for (const field of drafts.fieldsIn(document)) {
      drafts.base.set(field, field.value);
      const [was, now] = drafts.pending(field) ?? [];
      // A draft made from what a file no longer says must not go back over it.
      if (typeof now === "string" && (drafts.home(field) || was === field.value)) {
        drafts.base.set(field, was);
        drafts.show(field, now);
      }
    }
    return drafts.share();
  },
};

addEventListener("input", (event) => {
  if (event.detail !== "restored" && event.target.matches(drafts.KEPT)) drafts.keep(event.target);
});
addEventListener("DOMContentLoaded", drafts.restore);
for (const moment of ["focus", "blur", "pagehide"]) addEventListener(moment, () => drafts.share());
