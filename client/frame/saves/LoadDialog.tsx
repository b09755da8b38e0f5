import namedIcon from "icon:quill-ink";
import scrollIcon from "icon:scroll-unfurled";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { server } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Dialog, Icon } from "../../widgets";
import { idOf, load, useSaves } from "./list";
import { SaveDetails } from "./SaveDetails";
import { SavePicture } from "./SavePicture";
import { dateText, savedAtText, titleText } from "./words";
import "./saves.css";

const idOfSave = (save: server.SavedGame): string => idOf(save.latest.key);

/** Every saved game as a picture, beside the one that is chosen. */
export function LoadDialog({ onClose }: { onClose(): void }): JSX.Element {
  const saves = useSaves();
  const [chosenId, choose] = useState<string>();
  const chosen = saves?.find((save) => idOfSave(save) === chosenId) ?? saves?.[0];
  return (
    <Dialog title={t("saves-title")} class="saved-games unlinked" onClose={onClose}>
      {saves?.length === 0 && (
        <div class="saves-none faint">
          <Icon shape={scrollIcon} />
          <p>{t("saves-none")}</p>
        </div>
      )}
      {chosen && (
        <>
          <ul class="save-tiles">
            {saves?.map((save) => (
              <SaveTile
                key={idOfSave(save)}
                save={save}
                chosen={save === chosen}
                onChoose={() => choose(idOfSave(save))}
              />
            ))}
          </ul>
          <SaveDetails key={idOfSave(chosen)} save={chosen} />
        </>
      )}
    </Dialog>
  );
}

interface SaveTileProps {
  readonly save: server.SavedGame;
  readonly chosen: boolean;
  onChoose(): void;
}

function SaveTile({ save, chosen, onChoose }: SaveTileProps): JSX.Element {
  const { latest } = save;
  return (
    <li onDblClick={() => load(latest.key)}>
      <Button kind="tile" class="save-tile" pressed={chosen} onClick={onChoose}>
        <SavePicture entry={latest} />
        <small class="save-mode">{t(`mode-${latest.card.mode}`)}</small>
        <b>
          {save.name !== null && <Icon shape={namedIcon} />}
          {titleText(save)}
        </b>
        <span>{dateText(latest.card)}</span>
        <small class="faint">{savedAtText(latest)}</small>
      </Button>
    </li>
  );
}
