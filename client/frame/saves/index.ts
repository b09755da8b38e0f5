export { KeepingNotices } from "./KeepingNotices";
export { LoadDialog } from "./LoadDialog";
export { load, useSaves } from "./list";
export { sendPicture, usePictures } from "./pictures";
export { SaveDialog } from "./SaveDialog";
export { summaryText } from "./words";
