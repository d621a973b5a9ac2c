/** What the page and the worker say to each other. */

export interface Packed {
  url: string;
  /** The size as sent. Content-Length cannot be trusted to give it. */
  bytes: number;
}

/** Modules that wait until something imports one of them. */
export type Archive = "book" | "text" | "library" | "workbook";

export type Runtime = Record<"script" | "modules" | "linreg" | "wasm" | "rest" | Archive, Packed>;

/** Written into each page by the build. */
export interface Assets {
  worker: string;
  editor: string;
  stepper: string;
  keeping: string;
  runtime: Runtime;
}

/** Sent by the worker while a call is under way. */
export type Notice =
  | { output: string }
  | { restartOutput: true }
  | { downloaded: number }
  | { failed: true }
  | { compiled: WebAssembly.Module };

export type Cause = "download" | "unsupported" | "crash" | "fault" | "stopped";

/** A job's result; or the file it must wait for; or the traceback of a fault in the book itself. */
export type Reply = { result: unknown } | { needs: Archive } | { fault: string };

export interface Answer {
  reply: Exclude<Reply, { needs: string }>;
  /** Python never gives memory back, so a worker that has taken a lot is worth replacing. */
  bloated: boolean;
}

export interface PythonWorker {
  start(runtime: Runtime, cacheName: string, afresh: boolean): Promise<void>;
  allowDownloads(): void;
  /** Quietly download what a job is most likely to need next. Says whether it all came. */
  fetchAhead(): Promise<boolean>;
  answer(request: string): Promise<Answer>;
}
