/** The page's one Python. Jobs take turns, and a broken or stopped worker is replaced. */

import { canRunPython } from "../runtime/web/needs";
import { keepOffline } from "./offline";
import { Failure, Session } from "./session";
import { savingData } from "./site";

export interface Job {
  /** Built at the last moment, so that it holds whatever the reader did while it waited. */
  request(): object;
  /** Told why the job is waiting, and then "" when it runs. */
  waiting(reason: string): void;
  output?(html: string): void;
  restartOutput?(): void;
  signal?: AbortSignal;
}

export const supported = canRunPython();

let session: Session | undefined;
let queue: Promise<unknown> = Promise.resolve();
let current: Job | undefined;
let nowStocked: () => void;
const stocked = new Promise<void>((resolve) => {
  nowStocked = resolve;
});

export function isReady(): boolean {
  return Boolean(session?.ready);
}

/** Start Python unless it is up or on its way. */
export function start(): Session | undefined {
  if (supported && (!session || session.ended)) {
    session = new Session(session?.ended === "download");
    fillUp(session).catch(() => {});
  }
  return session;
}

/** What was put off arrives once the reader has the result that they were waiting for. */
async function fillUp(python: Session): Promise<void> {
  await python.started;
  await queue;
  if (!savingData && (await python.fetchAhead())) nowStocked();
  keepOffline();
}

/** Do a job for its imports alone, so that the reader's own will be quick. It waits for no file. */
export function rehearse(request: object): void {
  stocked.then(() => ask({ request: () => request, waiting() {} })).catch(() => {});
}

/** Run one job. Rejects with a `Failure`. */
export function ask<Reply>(job: Job): Promise<Reply> {
  if (!supported) return Promise.reject(new Failure("unsupported"));
  if (!isReady()) job.waiting(loading(start()?.downloaded));
  else if (current?.signal) job.waiting("Waiting for a running cell. Press its Stop to go on.");
  return new Promise((resolve, reject) => {
    job.signal?.addEventListener("abort", () => {
      if (current === job) replace();
      reject(new Failure("stopped"));
    });
    queue = queue.then(() => perform<Reply>(job).then(resolve, reject));
  });
}

async function perform<Reply>(job: Job): Promise<Reply> {
  if (job.signal?.aborted) throw new Failure("stopped");
  const python = start() as Session;
  python.listener = (notice) => {
    if (job.signal?.aborted) return;
    if ("output" in notice) job.output?.(notice.output);
    if ("downloaded" in notice) job.waiting(loading(notice.downloaded));
    if ("restartOutput" in notice) {
      job.waiting("");
      job.restartOutput?.();
    }
  };
  try {
    await python.started;
    if (job.signal?.aborted) throw new Failure("stopped");
    current = job;
    job.waiting("");
    const { reply, bloated } = await python.answer(JSON.stringify(job.request()));
    if (bloated) replace();
    if ("result" in reply) return reply.result as Reply;
    console.error(reply.fault);
    throw new Failure("fault");
  } finally {
    current = python.listener = undefined;
    if (python.ended === "crash") start();
  }
}

/** Python cannot be interrupted without SharedArrayBuffer, which GitHub Pages does not allow. */
function replace(): void {
  session?.end("stopped");
  start();
}

function loading(share?: number): string {
  if (share === undefined || share >= 1) return "Starting Python…";
  return `Loading Python… ${Math.floor(100 * share)}%`;
}

// A page kept for the Back button must not keep its Python too.
addEventListener("pagehide", () => session?.end("stopped"));
addEventListener("pageshow", (event) => event.persisted && session && start());
