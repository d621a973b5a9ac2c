/** One worker, from its start until it is stopped or fails. */

import { type Remote, wrap } from "comlink";
import { keepCompiled } from "../runtime/web/compiled";
import type { Answer, Cause, Notice, PythonWorker, Runtime } from "./protocol";
import { address, assets, parsed, root } from "./site";

const STALLED_MS = 20_000;

export class Failure extends Error {
  constructor(readonly why: Cause) {
    super(why);
  }
}

export class Session {
  /** Resolves when Python is up. */
  readonly started: Promise<void>;
  ready = false;
  ended?: Cause;
  downloaded?: number;
  listener?: (notice: Notice) => void;
  // The name is for scripts/runtime/web/touch.ts, which needs it before any message can arrive.
  private readonly worker = new Worker(address(assets.worker), {
    name: String(navigator.maxTouchPoints),
  });
  private readonly remote: Remote<PythonWorker> = wrap(this.worker);
  private watchdog?: number;
  private interrupt?: (failure: Failure) => void;

  constructor(afresh: boolean) {
    // An error with a message came from running the script, and one without from fetching it.
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(
        this.ready ? "crash" : /SyntaxError/.test(event.message) ? "unsupported" : "download",
      );
    };
    this.worker.addEventListener("message", ({ data }) => this.hear(data));
    this.watch(true);
    this.started = this.start(afresh);
    this.started.catch(() => {});
  }

  answer(request: string): Promise<Answer> {
    return this.guarded(this.remote.answer(request), () => "crash");
  }

  fetchAhead(): Promise<boolean> {
    return this.remote.fetchAhead();
  }

  end(why: Cause): void {
    this.ended ??= why;
    this.ready = false;
    this.worker.terminate();
    this.watch(false);
    this.interrupt?.(new Failure(this.ended));
  }

  private async start(afresh: boolean): Promise<void> {
    const files = Object.entries(assets.runtime).map(([name, file]) => [
      name,
      { ...file, url: address(file.url) },
    ]);
    // The text and its fonts have the link to themselves until they are in.
    parsed.then(textShown).then(() => this.remote.allowDownloads());
    const cache = `linreg-python:${root.pathname}`;
    await this.guarded(
      this.remote.start(Object.fromEntries(files) as Runtime, cache, afresh),
      (error) => (error.name === "CompileError" ? "unsupported" : "download"),
    );
    this.watch(false);
    this.ready = true;
  }

  /** A terminated worker never answers, so `end` has to settle the call for it. */
  private guarded<T>(call: Promise<T>, why: (error: Error) => Cause): Promise<T> {
    return new Promise((resolve, reject) => {
      this.interrupt = reject;
      if (this.ended) reject(new Failure(this.ended));
      call.then(resolve, (error) => this.end(why(error)));
    });
  }

  private hear(notice: Notice): void {
    if ("compiled" in notice) keepCompiled(notice.compiled);
    if ("failed" in notice) this.end("download");
    if ("downloaded" in notice) {
      this.downloaded = notice.downloaded;
      this.watch(notice.downloaded < 1);
    }
    this.listener?.(notice);
  }

  /** Give up only when nothing at all has arrived for a while: a slow link is left alone. */
  private watch(on: boolean): void {
    clearTimeout(this.watchdog);
    if (on) this.watchdog = window.setTimeout(() => this.end("download"), STALLED_MS);
  }
}

function textShown(): Promise<unknown> {
  document.body.getBoundingClientRect(); // Lays the page out, which starts its fonts loading.
  const patience = new Promise((resolve) => setTimeout(resolve, 3000));
  const loading = [...document.fonts].filter((font) => font.status === "loading");
  return Promise.race([patience, Promise.allSettled(loading.map((font) => font.loaded))]);
}
