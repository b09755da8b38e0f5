export * from "./requests";
export { attempt, connect, link, opened, screen, send } from "./socket";
export { useAnswer } from "./use-answer";
