import deleteIcon from "icon:trash-can";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keeping, opened } from "../../connection";
import type { server } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Confirm } from "../../widgets";
import { idOf, load, remove } from "./list";
import { SavePicture } from "./SavePicture";
import { SaveRow } from "./SaveRow";
import { dateText, standingText, titleText } from "./words";

/** One saved game: the moment that would be loaded, and the others that it keeps. */
export function SaveDetails({ save }: { readonly save: server.SavedGame }): JSX.Element {
  const moments = [save.latest, ...save.earlier];
  const [chosenId, choose] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const chosen = moments.find(({ key }) => idOf(key) === chosenId) ?? save.latest;
  const openKey = opened.value && keeping.value?.key;
  const isOpen = moments.some(({ key }) => openKey && idOf(key) === idOf(openKey));
  const facts = [t(`mode-${chosen.card.mode}`), dateText(chosen.card), standingText(chosen.card)];

  return (
    <section class="save-details">
      <SavePicture entry={chosen} />
      <div>
        <h2>{titleText(save)}</h2>
        <p>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row-of">
        <Button kind="primary" class="grow" onClick={() => load(chosen.key)}>
          {t(chosen === save.latest ? "saves-load" : "saves-load-earlier")}
        </Button>
        <Button
          icon={deleteIcon}
          disabled={isOpen && t("saves-delete-open")}
          onClick={() => setDeleting(true)}
        >
          {t("saves-delete")}
        </Button>
      </div>
      {save.name === null ? (
        <>
          <h3>{t("saves-autosaves")}</h3>
          <ul class="save-rows">
            {moments.map((entry) => (
              <SaveRow
                key={idOf(entry.key)}
                entry={entry}
                title={momentTitle(entry, entry === save.latest)}
                chosen={entry === chosen}
                onChoose={() => choose(idOf(entry.key))}
              />
            ))}
          </ul>
        </>
      ) : (
        <p class="faint">{t("saves-named-note")}</p>
      )}
      {deleting && <DeleteDialog save={save} onClose={() => setDeleting(false)} />}
    </section>
  );
}

function momentTitle({ card }: server.SaveEntry, latest: boolean): string {
  return latest ? t("saves-latest", { date: dateText(card) }) : dateText(card);
}

interface DeleteDialogProps {
  readonly save: server.SavedGame;
  onClose(): void;
}

function DeleteDialog({ save, onClose }: DeleteDialogProps): JSX.Element {
  const name = titleText(save);
  return (
    <Confirm
      title={t("saves-delete-title")}
      verb={t("saves-delete-verb")}
      final
      onConfirm={() => remove(save.latest.key)}
      onClose={onClose}
    >
      <p>{t(save.name === null ? "saves-delete-game" : "saves-delete-named", { name })}</p>
    </Confirm>
  );
}
