// A queue of jobs with a worker of its own. A search cannot be interrupted, so cancelling it ends the worker.

import type { Input, JobName, Output, Question, Reply } from "./protocol.ts";

/** Most cancelled jobs end by themselves within this time, which spares starting a new worker at every key. */
const GRACE_MS = 120;
const NOT_LOADED = "The checker could not be loaded. It needs a browser from 2023 or later, and one visit online.";

interface Job extends Question {
  resolve: (output: unknown) => void;
  reject: (reason: unknown) => void;
}

class Lane {
  private worker?: Worker;
  private waiting: Job[] = [];
  private running?: Job;

  /** Rejects as soon as `signal` aborts. */
  ask<Name extends JobName>(name: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job: Job = { name, input, resolve: resolve as Job["resolve"], reject };
      signal?.addEventListener("abort", () => this.cancel(job, signal.reason), { once: true });
      this.waiting.push(job);
      this.runNext();
    });
  }

  private cancel(job: Job, reason: unknown): void {
    job.reject(reason);
    this.waiting = this.waiting.filter((other) => other !== job);
    if (this.running !== job) return;
    setTimeout(() => {
      if (this.running !== job) return;
      this.endWorker();
      this.runNext();
    }, GRACE_MS);
  }

  private runNext(): void {
    if (this.running || this.waiting.length === 0) return;
    this.worker ??= this.startWorker();
    this.running = this.waiting.shift();
    if (this.running) this.worker.postMessage({ name: this.running.name, input: this.running.input });
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "answer") this.running?.resolve(data.output);
      if (data.kind === "failure") this.running?.reject(new Error(data.message));
      this.running = undefined;
      this.runNext();
    };
    worker.onerror = () => {
      for (const job of [this.running, ...this.waiting.splice(0)]) job?.reject(new Error(NOT_LOADED));
      this.endWorker();
    };
    return worker;
  }

  private endWorker(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = this.running = undefined;
  }
}

/** Work in one lane never waits for another's. Each starts its worker when first asked. */
export const lanes = {
  /** What needs no search: the grid's layout, and writing a board out. */
  quick: new Lane(),
  /** The verdict, which follows each edit. */
  verdict: new Lane(),
  /** What the user asks for and waits on: a hint, a solution, a new puzzle, reading a file. */
  request: new Lane(),
  /** Checking the boards of a file. */
  files: new Lane(),
};
