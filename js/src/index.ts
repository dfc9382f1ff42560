export * as batch from "./batch.js";
export { ValidokuError } from "./error.js";
export * from "./single.js";
export type * from "./types/answers.js";
export type * from "./types/boards.js";
export type * from "./types/display.js";
