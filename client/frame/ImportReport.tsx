import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { reopen } from "../connection";
import type { empire, game, server } from "../generated/protocol";
import { hasText, listText, say, t } from "../text";
import { Button, Choice, Dialog } from "../widgets";

interface ImportReportProps {
  readonly game: server.OpenedGame;
  onClose(): void;
}

/** What an import did not carry over, and what the player may still choose. */
export function ImportReport({ game, onClose }: ImportReportProps): JSX.Element {
  const { offer, left_out } = game;
  const play = (
    <Button kind="primary" autofocus onClick={onClose}>
      {t("import-report-play")}
    </Button>
  );
  const title = offer?.title || t("import-report");
  return (
    <Dialog title={title} class="import-report" onClose={onClose} actions={play}>
      {offer?.description && <p>{offer.description}</p>}
      {offer && <Choices offer={offer} />}
      <p>{t("import-report-intro")}</p>
      <ul>
        {left_out.map(say).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Kept fields={game.rules.empire.uninterpreted} />
    </Dialog>
  );
}

/** Each choice opens the file afresh, and so brings a new report. */
function Choices({ offer }: { readonly offer: game.ImportOffer }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string | undefined>(undefined);
  function takeRules({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void {
    const rules = input.files?.[0];
    if (rules) {
      reopen({ rules }).then(setFailure);
    }
    input.value = "";
  }
  return (
    <>
      <div class="import-choices">
        <Choice
          label={t("import-seat")}
          options={offer.seats.map((key) => [key, t(`civilization-${key}`)] as const)}
          value={offer.seat}
          onChange={(seat) => reopen({ seat }).then(setFailure)}
        />
        {offer.takes_rules && (
          <>
            <span>{t("import-rules")}</span>
            <Button tip={t("import-rules-about")} onClick={() => picker.current?.click()}>
              {offer.rules ?? t("import-rules-choose")}
            </Button>
            <input ref={picker} type="file" accept=".biq,.sav" hidden onChange={takeRules} />
          </>
        )}
      </div>
      {failure && <p role="alert">{failure}</p>}
    </>
  );
}

const FAMILIES = [
  "unit",
  "improvement",
  "tech",
  "government",
  "civilization",
  "terrain",
  "resource",
  "trait",
];

/** A kept field's key opens with the kind of row that has it. */
const FAMILY_OF: Readonly<Record<string, string>> = {
  building: "improvement",
  people: "civilization",
};

function nameOf(key: string, likeliest: string): string {
  const ids = [likeliest, ...FAMILIES].map((family) => `${family}-${key}`);
  const id = ids.find(hasText);
  return id ? t(id) : key;
}

function valuesText({ key, values }: empire.KeptField): string {
  const kind = key.split("_")[0] ?? "";
  const family = FAMILY_OF[kind] ?? kind;
  const texts = values.map(({ row, value }) => {
    const [owner, worth] = [nameOf(row, family), nameOf(value, family)];
    return owner && worth ? `${owner} (${worth})` : owner || worth;
  });
  return listText(texts.filter(Boolean));
}

function Kept({ fields }: { readonly fields: readonly empire.KeptField[] }): JSX.Element | null {
  if (fields.length === 0) {
    return null;
  }
  return (
    <details>
      <summary>{t("import-kept", { count: fields.length })}</summary>
      <ul>
        {fields.map((field) => (
          <li key={field.key}>
            <b>{t(`kept-${field.key}`)}</b> <span class="faint">{valuesText(field)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
