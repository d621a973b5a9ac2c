/** Runs from the head of every page: start Python at once, then wake up the page's parts. */

import { Cell } from "./cell";
import { loadEditor } from "./code";
import { find } from "./dom";
import { loadKeeping } from "./offline";
import { markOpenedAnswers } from "./printing";
import { offerFullScreen } from "./projector";
import { start, supported } from "./python";
import { remember } from "./question";
import { putOffSearch } from "./search";
import { parsed, savingData } from "./site";
import { MESSAGES } from "./status";
import { clearAll, reloadWhenCleared } from "./tabs";
import { Widget } from "./widget";

const python = savingData ? undefined : start();
reloadWhenCleared();

putOffSearch();

const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);

parsed.then(() => {
  document.documentElement.classList.add("live");
  for (const root of all(".live-cell")) new Cell(root);
  for (const root of all(".widget")) new Widget(root);
  for (const root of all(".question")) remember(root);
  offerFullScreen();
  markOpenedAnswers();
  // The theme has one-letter shortcuts, which must not fire while the reader is at work.
  for (const root of all(".live-cell, .widget, .question")) {
    root.addEventListener("keydown", (event) => event.stopPropagation());
  }
  if (!supported && all(".live-cell, .widget").length) {
    Object.assign(find(document, "#too-old"), { textContent: MESSAGES.unsupported, hidden: false });
  }
  if (all(".live-cell").length) {
    python?.started.then(
      () => setTimeout(() => loadEditor().catch(() => {}), 100),
      () => {},
    );
  }
  // Nothing else may compete with Python, unless the reader has work to bring from elsewhere.
  const first = /moved-from|left-behind/.test(location.search) ? undefined : python?.started;
  const keep = () => loadKeeping().catch(() => {});
  Promise.resolve(first).then(() => setTimeout(keep, 100), keep);
  for (const control of all("[data-keeping]")) {
    control.onclick = () =>
      loadKeeping().then(
        (keeping) => keeping[control.dataset.keeping as "saveWork" | "openWork"](),
        () => alert("That could not be downloaded. Check your connection, and try again."),
      );
  }
  find(document, "#clear-work").onclick = async () => {
    if (!confirm("Delete every edit, answer and table that this book has saved on this device?"))
      return;
    await clearAll().catch(() => {});
    location.reload();
  };
});
