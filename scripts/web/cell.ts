/** A live cell: its buttons and its runs. */

import { Code } from "./code";
import { button, find, inSight } from "./dom";
import { download } from "./files";
import { lazy } from "./lazy";
import { Output } from "./output";
import { ask, rehearse, start } from "./python";
import { SavedEdit } from "./saved-edit";
import { Failure } from "./session";
import { assets } from "./site";
import { announce, causeOf, MESSAGES } from "./status";
import type { Stepper, Trace } from "./stepper";

type State = "built" | "loading" | "running" | "stepping" | "done" | "error" | "stopped";

/** What book.cells.jobs is to do with the code, if not simply run it. */
interface Task {
  exercise?: string;
  step?: boolean;
}

interface Outcome extends Trace {
  line: number | null;
  prompt: string;
  record: string;
  solved?: boolean;
}

const loadStepper = lazy<typeof import("./stepper")>(assets.stepper);

export const cells = new Map<string, Cell>();

export class Cell {
  private readonly code: Code;
  private readonly output: Output;
  private readonly saved: SavedEdit;
  private readonly status: HTMLElement;
  private running?: AbortController;
  /** Until Python takes the code, a run is of whatever the reader types meanwhile. */
  private queued = false;
  private stepper?: Stepper;

  constructor(private readonly root: HTMLElement) {
    this.status = find(root, ".status");
    this.output = new Output(find(root, ".live-output"));
    this.code = new Code(find(root, ".live-code"), {
      edit: () => this.edited(),
      run: () => this.run(),
    });
    this.saved = new SavedEdit(root, this.code, () => this.replaced());
    const actions: Record<string, () => void> = {
      run: () => this.run(),
      step: () => (this.stepper ? this.stepper.move(1) : this.run({ step: true })),
      check: () => this.run({ exercise: root.dataset.exercise }),
      stop: () => this.stop(),
      reset: () => this.reset(),
      download: () => this.download(),
    };
    for (const control of root.querySelectorAll<HTMLButtonElement>("[data-action]")) {
      control.onclick = actions[control.dataset.action as string];
      control.disabled = control.dataset.action === "stop";
    }
    // Checking the starter unseen makes the reader's first Check as quick as the rest.
    const { exercise } = root.dataset;
    if (exercise) inSight(root).then(() => rehearse({ exercise, code: this.code.starter }));
    cells.set(root.id, this);
  }

  /** Put other code in the cell. The reader's own becomes an earlier version. */
  replaceCode(code: string): void {
    this.saved.replace(code, "Your code, before other code was opened here");
  }

  async run(task: Task = {}): Promise<void> {
    this.end();
    this.running = new AbortController();
    const { signal } = this.running;
    this.queued = true;
    this.show("loading", "");
    try {
      const outcome = await this.converse(task, signal);
      if (!signal.aborted && !task.step) this.report(outcome);
    } catch (error) {
      const why = causeOf(error);
      if (signal.aborted) return;
      if (why === "stopped") return this.stop();
      const retry = why === "download" ? [button("Retry", () => this.run(task))] : [];
      this.end();
      this.output.message(MESSAGES[why], ...retry);
      this.show("error", "");
      announce(MESSAGES[why]);
    }
  }

  /** Run the code again for each answer that `input()` asks for. */
  private async converse(task: Task, signal: AbortSignal): Promise<Outcome> {
    if (task.step) loadStepper().catch(() => {});
    await this.saved.loaded;
    let reply: object | undefined;
    for (;;) {
      const outcome = await ask<Outcome>({
        signal,
        request: () => {
          this.queued = false;
          this.output.begin();
          return { code: this.code.value, reply, ...task };
        },
        waiting: (reason) => this.show(reason ? "loading" : "running", reason || "Running…"),
        output: (html) => this.output.add(html),
        restartOutput: () => this.output.begin(),
      });
      this.output.flush();
      if (task.step) await this.stepThrough(outcome, signal);
      if (outcome.ended !== "asking" || signal.aborted) return outcome;
      if (!task.step) this.show("running", "Waiting for your answer.");
      const asked = Date.now();
      const answer = await this.output.prompt(outcome.prompt, signal);
      if (answer === undefined) return outcome;
      reply = { record: outcome.record, answer, waited: (Date.now() - asked) / 1000 };
      this.control(task.step ? "step" : "run").focus({ preventScroll: true });
    }
  }

  private report({ ended, line, solved }: Outcome): void {
    this.code.markLine(line);
    if (solved) this.saved.solved();
    if (ended !== "raised") this.show("done", "Ran in your browser.");
    else this.show("error", `Stopped by an error${line ? ` on line ${line}` : ""}.`);
    this.output.revealEnding();
    announce(this.output.text || "The program finished.");
  }

  /** Resolves when the reader reaches the last step. */
  private async stepThrough(outcome: Outcome, signal: AbortSignal): Promise<void> {
    const { Stepper } = await loadStepper().catch(() => {
      throw new Failure("download");
    });
    if (signal.aborted) return;
    this.stepper ??= new Stepper(this.root, this.code, this.output, announce, () => {
      this.end();
      this.show("stopped", "Stepping has ended.");
      this.control("step").focus();
    });
    this.show("stepping", "");
    await this.stepper.load(outcome);
  }

  /** End whatever is under way. */
  private end(): void {
    this.running?.abort();
    this.queued = false;
    this.code.markLine(null);
    this.stepper?.remove();
    this.stepper = undefined;
  }

  private stop(): void {
    this.end();
    this.output.flush();
    this.show("stopped", MESSAGES.stopped);
    announce(MESSAGES.stopped);
  }

  private reset(): void {
    this.end();
    this.saved.reset();
    this.replaced();
  }

  private edited(): void {
    this.saved.typed();
    this.outdated("Run your edit to see its output.", true);
    start();
  }

  /** The code has changed, and not by typing here. */
  private replaced(): void {
    this.outdated("Your saved edit. Run it to see its output.", false);
  }

  /** Output only ever stands under the code that made it. */
  private outdated(status: string, keepOld: boolean): void {
    const untouched = this.code.value === this.code.starter;
    if (!this.queued) {
      this.end();
      this.show("built", untouched ? "" : status);
    }
    if (untouched) this.output.reset();
    else this.output.clear(keepOld);
  }

  private download(): void {
    const name = this.root.id.slice("cell-".length).replace(/-/g, "_");
    let { value } = this.code;
    if (/linreg|[^\s -~]/.test(value)) {
      // Python wants nothing above an import from __future__.
      const top = /^(?:[\s\S]*^from __future__.*\n)?/m;
      value = value.replace(top, `$&${this.control("download").dataset.preamble}`);
    }
    download(`${name}.py`, "text/x-python", value);
  }

  private show(state: State, status: string): void {
    this.root.dataset.state = state;
    this.status.textContent = status;
    const stop = this.control("stop");
    const busy = state === "loading" || state === "running";
    if (!busy && document.activeElement === stop) this.control("run").focus();
    stop.disabled = !busy;
  }

  private control(action: string): HTMLButtonElement {
    return find(this.root, `[data-action=${action}]`);
  }
}
