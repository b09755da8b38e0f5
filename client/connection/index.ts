export { download, reopen, upload, uploadPicture } from "./files";
export * from "./requests";
export {
  attempt,
  connect,
  keeping,
  link,
  opened,
  revision,
  screen,
  send,
  showRefusal,
} from "./socket";
export { useAnswer } from "./use-answer";
