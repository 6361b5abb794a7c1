// Whatever is typed outlives an error, a redrawn page and a reload, until it has been acted on.
"use strict";

const drafts = {
  fieldsIn: (part) => [...part.querySelectorAll(":is(input, textarea, select)[id]:not([type=file], [readonly])")],
  key: (field) => `tankery ${document.body.dataset.campaign} ${location.pathname.split("/").slice(2, 4)} ${field.id}`,

  // Messages and orders may be a side's secrets, so only the story also outlives the tab.
  // A browser may refuse storage, and the drafts then last as long as the page.
  shelve(field, use) {
    try {
      return use(field.id === "story" ? localStorage : sessionStorage, drafts.key(field));
    } catch {
      return null;
    }
  },
  typed: new Map(),

  keep(field) {
    drafts.typed.set(field.id, field.value);
    drafts.shelve(field, (shelf, key) => shelf.setItem(key, field.value));
  },

  forget(fields) {
    for (const field of fields) {
      drafts.typed.delete(field.id);
      drafts.shelve(field, (shelf, key) => shelf.removeItem(key));
    }
  },

  restore() {
    for (const field of drafts.fieldsIn(document)) {
      const draft = drafts.typed.get(field.id) ?? drafts.shelve(field, (shelf, key) => shelf.getItem(key));
      if (draft === null || draft === field.value) continue;
      if (field.options && ![...field.options].some((option) => option.value === draft)) continue;
      field.value = draft;
      if (draft && !field.closest("dialog")) field.closest("details")?.setAttribute("open", "");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  },
};

addEventListener("input", (event) => {
  if (drafts.fieldsIn(event.target.parentElement).includes(event.target)) drafts.keep(event.target);
});
addEventListener("DOMContentLoaded", drafts.restore);
