/** What goes on paper: one part of the page by itself, and only the answers that are open. */

const NEXT_MOVES = ["pointerdown", "keydown"];
let afterPrinting = () => {};

export function printOnly(part: HTMLElement): void {
  afterPrinting();
  const closed = part.closest<HTMLDetailsElement>("details:not([open])");
  const finish = (next?: Event) => {
    part.classList.remove("print-this");
    if (closed && !closed.contains((next?.target ?? null) as Node | null)) closed.open = false;
    for (const type of [...NEXT_MOVES, "pointermove"]) removeEventListener(type, finish, true);
    removeEventListener("afterprint", watchMouse);
    afterPrinting = () => {};
  };
  // The way to the browser's own Print needs no press on the page, but the mouse does cross it.
  const watchMouse = () => addEventListener("pointermove", finish, true);
  addEventListener("afterprint", watchMouse);
  afterPrinting = finish;
  part.classList.add("print-this");
  if (closed) closed.open = true;
  // Not on "afterprint", which phones fire before they have drawn the pages.
  for (const type of NEXT_MOVES) addEventListener(type, finish, true);
  print();
}

/** The theme opens every fold for printing, so the style sheet needs to know the reader's own. */
export function markOpenedAnswers(): void {
  document.addEventListener("click", ({ target }) => {
    const answer = (target as Element).closest(".answer > summary")?.parentElement;
    answer?.classList.toggle("opened", !answer.hasAttribute("open"));
  });
}
