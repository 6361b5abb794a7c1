// Buttons that copy or open something, and times that are read back as they are typed.
"use strict";

async function copy(button) {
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

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { copy: source, opens, closes, chooses } = button.dataset;
  if (source) copy(button);
  if (opens) desk.open(document.getElementById(opens));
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
