/** The reader's saved work. The format is described in docs/about/architecture.md. */

import { clear, createStore, del, get, set } from "idb-keyval";
import { page, root } from "./site";

const FORMAT = 1;
const name = `linreg:${root.pathname}`;
const store = createStore(name, "work");
const otherTabs = "BroadcastChannel" in self ? new BroadcastChannel(name) : undefined;
const CLEARED = "*";

/** One cell's, widget's or question's record. Open tabs follow each other, so none goes stale. */
export class Saved<Work> {
  private readonly key: string;
  private fromNewerEdition = false;
  private writes = 0;
  readonly loaded: Promise<void>;

  constructor(
    id: string,
    private readonly show: (work: Work | undefined, first: boolean) => void,
  ) {
    this.key = `${page}#${id}`;
    this.loaded = this.load(true);
    otherTabs?.addEventListener("message", ({ data }) => {
      if (data === this.key || data === CLEARED) this.load(false);
    });
    addEventListener("pageshow", (event) => event.persisted && this.load(false));
  }

  async save(work: Work | undefined): Promise<void> {
    this.writes++;
    try {
      if (this.fromNewerEdition) throw new Error("An older page must not overwrite newer work");
      await (work ? set(this.key, { format: FORMAT, work }, store) : del(this.key, store));
      otherTabs?.postMessage(this.key);
    } catch {
      document.getElementById("not-saved")?.removeAttribute("hidden");
    }
  }

  private async load(first: boolean): Promise<void> {
    const writes = this.writes;
    let record: { format: number; work: Work } | undefined;
    try {
      record = await get(this.key, store);
    } catch {
      return; // Storage is blocked. `save` says so, once there is something to lose.
    }
    this.fromNewerEdition = (record?.format ?? FORMAT) > FORMAT;
    if (writes === this.writes && !this.fromNewerEdition) this.show(record?.work, first);
  }
}

export async function clearAll(): Promise<void> {
  await clear(store);
  otherTabs?.postMessage(CLEARED);
}
