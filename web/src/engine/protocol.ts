// The messages between the page and a worker.

import type { jobs } from "./jobs.ts";

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface Question {
  name: JobName;
  input: unknown;
}

export type Reply = { kind: "answer"; output: unknown } | { kind: "failure"; message: string };
