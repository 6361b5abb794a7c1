// Dropping, choosing and pasting. What comes in goes to the server as bytes, and never into this page.
"use strict";

const intake = {
  // One byte past the limit is enough for the server to refuse it by name.
  cut: (blob) => blob.slice(0, Number(document.body.dataset.pageLimit) + 1),

  // The match under the pointer, or the only one on the page.
  matchAt(target) {
    const all = document.querySelectorAll("[data-files]");
    return target.closest?.("[data-files]") ?? (all.length === 1 ? all[0] : null);
  },

  // A second click is dropped while the desk is busy, but a second page waits its turn.
  async send(match, address, body) {
    while (desk.busy) await new Promise((resume) => setTimeout(resume, 50));
    return desk.send(address, body, match.querySelector("#tray") ?? match);
  },

  files(match, files) {
    const body = new FormData();
    for (const file of files) {
      body.append("file", intake.cut(file), file.name);
      body.append("modified", file.lastModified);
    }
    intake.send(match, match.dataset.files, body);
  },

  async paste(match, clipboard) {
    const body = new FormData();
    body.append("html", intake.cut(new Blob([clipboard.getData("text/html")])));
    body.append("text", intake.cut(new Blob([clipboard.getData("text/plain")])));
    const { text } = await intake.send(match, match.dataset.paste, body);
    if (text === undefined) return;
    const box = document.getElementById("message");
    if (!box) return desk.showErrors(match, ["That is not a thread. Open the turn, and paste it there as a message."]);
    box.closest("details").open = true;
    const typing = document.activeElement === box;
    // Two players' messages must never run into one.
    if (!typing && box.value.trim()) return desk.showErrors(box.form, ["Add the message that is here, or clear it, before you paste another."]);
    if (typing) box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    else box.value = text;
    drafts.keep(box);
    if (!typing) document.getElementById("sender").focus();
  },

  light(match) {
    for (const one of document.querySelectorAll("[data-files]")) one.classList.toggle("dropping", one === match);
  },
};

// A file dropped beside its place is caught too: the browser would open it instead of the desk.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files") || event.target.type === "file") return;
  event.preventDefault();
  intake.light(intake.matchAt(event.target));
});
addEventListener("dragleave", (event) => event.relatedTarget || intake.light(null));
addEventListener("drop", (event) => {
  if (!event.dataTransfer.types.includes("Files") || event.target.type === "file") return;
  event.preventDefault();
  intake.light(null);
  const match = intake.matchAt(event.target);
  // "Webpage, Complete" leaves a folder of pictures beside the page.
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file" && !item.webkitGetAsEntry()?.isDirectory);
  if (!match) desk.announce([], ["Drop the pages on a match that is in play."]);
  else if (!items.length) desk.announce([], ["Drop the saved pages themselves, not their folder."]);
  else intake.files(match, items.map((item) => item.getAsFile()));
});

addEventListener("change", (event) => {
  if (event.target.id !== "files" || !event.target.files.length) return;
  intake.files(intake.matchAt(event.target), [...event.target.files]);
  event.target.value = "";
});

addEventListener("paste", (event) => {
  const match = intake.matchAt(event.target);
  if (event.target.matches?.("input, textarea:not(#message)") || !document.querySelector("[data-files]")) return;
  if (!match) return desk.announce([], ["Open the orders of a match that is in play, and paste there."]);
  event.preventDefault();
  const clipboard = event.clipboardData;
  if (clipboard.files.length && !clipboard.getData("text/html")) intake.files(match, [...clipboard.files]);
  else intake.paste(match, clipboard);
});
