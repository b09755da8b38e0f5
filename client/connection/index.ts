export { download, reopen, upload } from "./files";
export * from "./requests";
export { attempt, connect, link, opened, revision, screen, send } from "./socket";
export { useAnswer } from "./use-answer";
