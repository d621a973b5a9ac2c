/** Any widget: send the reader's events to Python, and show the HTML that comes back. */

import { sizeOf } from "./database";
import { button, find, inSight } from "./dom";
import { type Effects, perform } from "./effects";
import { listen, partOf, tooLong, type WidgetEvent } from "./gestures";
import { patch } from "./patch";
import { ask, isReady, rehearse } from "./python";
import { causeOf, MESSAGES } from "./status";
import { Saved } from "./storage";
import { removed } from "./versions";

const PAUSE_MS = 300;
const LARGE = 200_000;
const LARGE_REPLY_MS = 10_000;

interface State {
  fields: Record<string, string>;
  [key: string]: unknown;
}

interface Work {
  state: State | null;
  /** What Python has not dealt with yet. It is saved too, so an early gesture outlives a reload. */
  pending: WidgetEvent[];
}

interface Reply {
  html: string;
  state: Work["state"];
  effects: Effects;
}

export class Widget {
  private work: Work = { state: null, pending: [] };
  /** How many pending events came with saved work. They may not print, download or run code. */
  private inherited = 0;
  /** Whether the work came from another tab, which is left to save what comes of it. */
  private following = false;
  private sent = 0;
  private busy = false;
  private stale = false;
  private readonly view: HTMLElement;
  private readonly status: HTMLElement;
  private readonly saved: Saved<Work>;

  constructor(private readonly root: HTMLElement) {
    this.view = find(root, ".widget-view");
    this.status = find(root, ".status");
    this.saved = new Saved(root, {
      show: (work, first) => this.restore(work, !first),
      bringBack: (work) => this.replace(work, "Before you brought back an earlier version"),
      preview,
    });
    listen(this.view, (event) => this.saved.loaded.then(() => this.send(event)));
    inSight(root).then(() => rehearse(this.request(null, [{ do: "rehearse" }])));
    if (root.dataset.linkKey) {
      this.saved.loaded.then(() => this.followLink());
      addEventListener("hashchange", () => this.followLink());
    }
  }

  private followLink(): void {
    if (!location.hash.startsWith(`#${this.root.dataset.linkKey}=`)) return;
    this.send({ do: "link", value: location.hash.slice(1) });
    history.replaceState(null, "", location.pathname + location.search);
  }

  private replace(work: Work | undefined, label: string, failed: WidgetEvent[] = []): void {
    const { state } = this.work;
    const pending = [...failed, ...this.work.pending];
    if (state || pending.length) this.saved.keep({ state, pending }, label);
    this.saved.save(work);
    this.restore(work, false);
  }

  private restore(work: Work | undefined, following: boolean): void {
    this.work = { state: work?.state ?? null, pending: [...(work?.pending ?? [])] };
    this.inherited = this.work.pending.length;
    this.following = following;
    this.sent = 0;
    // Typed text goes back at once, so that nobody types over it while Python loads.
    const typed = this.work.pending.filter((event) => event.do === "set").reverse();
    for (const field of this.view.querySelectorAll<HTMLInputElement>("[name]")) {
      const part = partOf(field);
      const state = (part ? work?.state?.[part] : work?.state) as State | undefined;
      const last = typed.find((event) => event.name === field.name && event.part === part);
      const text = last?.value ?? state?.fields?.[field.name];
      if (typeof text !== "string") continue;
      if (tooLong(text, field)) field.readOnly = true;
      else if (field.value !== text) field.value = text;
    }
    this.stale = true;
    this.pump();
  }

  private send(event: WidgetEvent): void {
    const { pending } = this.work;
    const last = pending[pending.length - 1];
    if (pending.length > Math.max(this.sent, this.inherited) && this.supersedes(event, last)) {
      pending.pop();
    }
    pending.push(event);
    this.following = false;
    // A move is written when the finger pauses, and a large state once, with Python's reply.
    if (this.isMove(event)) this.saved.save(this.work, PAUSE_MS);
    else if (isReady() && sizeOf(this.work.state) > LARGE)
      this.saved.save(this.work, LARGE_REPLY_MS);
    else this.saved.save(this.work);
    this.pump();
  }

  /** Whether an event is one of the stream that a handle or a slider sends. */
  private isMove(event?: WidgetEvent): boolean {
    if (event?.do !== "set") return event?.do === "drag";
    const sliders = this.view.querySelectorAll<HTMLInputElement>("[type=range]");
    return [...sliders].some((slider) => slider.name === event.name);
  }

  /** Whether Python can skip `last`. It must see any text that is pasted over, to keep it. */
  private supersedes(event: WidgetEvent, last: WidgetEvent): boolean {
    if (last.do !== event.do || last.name !== event.name || last.part !== event.part) return false;
    if (this.isMove(event)) return true;
    return event.do === "set" && removed(last.value ?? "", event.value ?? "") <= 1;
  }

  private async pump(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.root.ariaBusy = "true";
    try {
      while (this.work.pending.length || this.stale) await this.exchange();
    } catch (error) {
      const why = causeOf(error);
      if (why === "crash" || why === "fault") this.offerReset();
      else {
        const retry = why === "unsupported" ? "" : button("Retry", () => this.pump());
        this.status.replaceChildren(`${MESSAGES[why]} `, retry);
      }
    } finally {
      this.sent = 0;
      this.busy = false;
      this.root.ariaBusy = "false";
    }
  }

  private request(state: Work["state"], events: WidgetEvent[]): object {
    const { widget, setup } = this.root.dataset;
    return { widget, setup: JSON.parse(setup as string), state, events };
  }

  private async exchange(): Promise<void> {
    let asked = this.work;
    const reply = await ask<Reply>({
      waiting: (reason) => {
        this.status.textContent = reason;
      },
      request: () => {
        asked = this.work;
        this.sent = this.inherited || asked.pending.length;
        return this.request(asked.state, asked.pending.slice(0, this.sent));
      },
    });
    if (asked !== this.work) return; // Other work has taken its place meanwhile.
    const { keep = [], status } = reply.effects;
    const effects = this.inherited ? { status } : this.sent ? reply.effects : {};
    const handled = this.settle();
    if (handled.length || keep.length) {
      for (const { state, label, own } of keep) {
        this.saved.keep({ state: state as State, pending: [] }, label, own);
      }
      this.work.state = reply.state;
      if (!this.following) this.saved.save(this.work, this.isMove(handled.pop()) ? PAUSE_MS : 0);
    }
    const stillTyping = this.work.pending.some((event) => event.do === "set");
    patch(this.view, reply.html, stillTyping);
    perform(effects, this.view, this.status);
  }

  /** Take the events that were sent off the queue. */
  private settle(): WidgetEvent[] {
    const handled = this.work.pending.splice(0, this.sent);
    this.inherited = Math.max(0, this.inherited - this.sent);
    this.sent = 0;
    this.stale = false;
    return handled;
  }

  /** The same events would only fail again, so they go. The state may be at fault, too. */
  private offerReset(): void {
    const unseen = this.inherited > 0;
    const failed = this.settle();
    if (failed.length && !this.following) {
      if (unseen) this.saved.keep({ ...this.work, pending: failed }, "Work that would not open");
      this.saved.save(this.work);
    }
    const reset = button("Reset this activity", () => {
      this.replace(undefined, "Before you reset this activity", failed);
      this.root.querySelector<HTMLElement>(".widget-view :is(button, [name])")?.focus();
    });
    const text = "That did not work, so nothing was changed. If it goes on, you can start afresh. ";
    this.status.replaceChildren(text, "Your work will be kept as an earlier version. ", reset);
  }
}

/** What the reader typed or chose, in the widget and in its parts. */
function preview({ state, pending }: Work): string {
  const parts = [state, ...Object.values(state ?? {})] as (State | null)[];
  const fields: State["fields"] = Object.assign({}, ...parts.map((part) => part?.fields));
  for (const event of pending) if (event.do === "set") fields[event.name ?? ""] = event.value ?? "";
  const typed = Object.entries(fields).filter(([, text]) => text && typeof text === "string");
  const table = typed.find(([name]) => name === "text");
  return table?.[1] ?? typed.map(([name, text]) => `${name}: ${text}`).join("\n");
}
