import type { JSX } from "preact";
import type { server } from "../../generated/protocol";
import { Button } from "../../widgets";
import { SavePicture } from "./SavePicture";
import { savedAtText } from "./words";

interface SaveRowProps {
  readonly entry: server.SaveEntry;
  readonly title: string;
  readonly chosen: boolean;
  onChoose(): void;
}

export function SaveRow({ entry, title, chosen, onChoose }: SaveRowProps): JSX.Element {
  return (
    <li>
      <Button kind="row" class="save-row" pressed={chosen} onClick={onChoose}>
        <SavePicture entry={entry} />
        <span class="grow">
          <b>{title}</b>
          <small class="faint">{savedAtText(entry)}</small>
        </span>
      </Button>
    </li>
  );
}
