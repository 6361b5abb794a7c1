// Buttons that copy or open something, and times that are read back as they are typed.
"use strict";

// Whether what this page offers to copy still stands. Another tab may have taken it back.
async function stands() {
  const edition = (page) => page?.querySelector("[data-edition]")?.dataset.edition;
  if (!edition(document)) return true;
  const page = await desk.fresh();
  if (page === undefined || edition(page) === edition(document)) return true;
  await desk.redraw();
  desk.announce([], ["Nothing was copied: this was changed or taken back meanwhile. The page is now up to date."]);
  return false;
}

// Whether something has been typed for this post, and not yet put in it.
function unsent() {
  const form = document.querySelector("[data-unsent]");
  const field = form && drafts.fieldsIn(form).find((one) => one.value.trim() !== one.defaultValue.trim());
  field?.focus();
  if (field) desk.announce([], [form.dataset.unsent]);
  return Boolean(field);
}

async function copy(button) {
  if (unsent() || !(await stands())) return;
  const source = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(source.value);
  } catch {
    for (let part = source; (part = part.parentElement.closest("details")); ) part.open = true;
    source.select();
    return desk.announce([], ["The browser would not copy it. It is selected: press Ctrl+C."]);
  }
  button.classList.add("copied");
  button.classList.remove("primary");
  desk.announce([`${button.textContent.replace("Copy", "Copied")}.`]);
}

// Sends a form that is not finished, and fills in the fields that the answer names.
async function fillIn(control) {
  const { form } = control;
  const body = new FormData(form);
  if (control.type === "file") control.value = "";
  const { fill = {} } = await desk.send(control.dataset.sends, body, form);
  for (const [name, value] of Object.entries(fill)) {
    form.elements[name].value = value;
    form.elements[name].dispatchEvent(new Event("input", { bubbles: true }));
  }
}

addEventListener("change", (event) => event.target.matches("[type=file][data-sends]") && fillIn(event.target));

// One more row of fields, from the <template> before the button.
function addRow(button) {
  const list = button.closest("[data-mark]");
  const template = list.querySelector(":scope > template");
  const html = template.innerHTML.replaceAll(`/${list.dataset.mark}/`, `/${list.children.length}/`);
  template.insertAdjacentHTML("beforebegin", html);
  template.previousElementSibling.querySelector("input")?.focus();
}

addEventListener("DOMContentLoaded", () => {
  const zone = document.querySelector("[data-local-zone]");
  if (zone && !zone.value) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
});

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { copy: source, opens, closes, chooses, adds, sends, back } = button.dataset;
  if (source) copy(button);
  if (opens && !(opens === "post" && unsent())) desk.open(document.getElementById(opens));
  if (adds !== undefined) addRow(button);
  if (sends) fillIn(button);
  if (back !== undefined) history.back();
  if (chooses) document.getElementById(chooses).click();
  if (closes !== undefined) button.closest("dialog").close();
});

async function readBack(field) {
  const typed = field.value;
  const reads = document.getElementById(`${field.id}-reads`);
  const blank = reads.dataset.blank;
  const answer = typed.trim() ? await desk.ask(document.body.dataset.when, new URLSearchParams({ text: typed })) : {};
  if (field.value !== typed) return;
  const fault = answer.problems?.join(" ");
  reads.textContent = fault ?? (answer.text ? `That is ${answer.text}` : blank && `Left blank: ${blank}`);
  reads.classList.toggle("bad", Boolean(fault));
  const echo = document.querySelector(`[data-echoes="${field.id}"]`);
  if (echo) echo.textContent = fault ?? answer.text ?? blank;
}

addEventListener("input", (event) => {
  const field = event.target;
  if (!field.matches("[data-time]")) return;
  clearTimeout(field.pause);
  field.pause = setTimeout(() => field.isConnected && readBack(field), 250);
});

// "Change" beside a unit is pressed in order to type.
addEventListener("click", (event) => {
  const reading = event.target.closest(".reading > summary")?.parentElement;
  if (reading && !reading.open) setTimeout(() => reading.querySelector("input:not([type=hidden])").focus());
});

// A fault's link names its line, which is selected when the file opens.
addEventListener("DOMContentLoaded", () => {
  const box = document.querySelector("textarea[data-line]");
  if (!box) return;
  const lines = box.value.split("\n");
  const above = lines.slice(0, Number(box.dataset.line) - 1);
  const start = above.reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[above.length] ?? "").length);
  box.scrollTop = (box.scrollHeight * above.length) / lines.length - box.clientHeight / 2;
});
