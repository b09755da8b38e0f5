import razeIcon from "icon:torch";
import type { JSX } from "preact";
import { orderEmpire } from "../../connection";
import type { empire } from "../../generated/protocol";
import { SpriteIcon } from "../../map";
import { t } from "../../text";
import { Button, Dialog } from "../../widgets";
import { citySprite } from "../scene/cities";
import type { AtTable } from "../seat";

export function CaptureDialog({ table, city }: AtTable & { city: empire.CityMarker }): JSX.Element {
  const { name, frame, colour } = citySprite(table, city);
  const decide = (keep: boolean) => () => orderEmpire({ type: "decide_capture", keep });
  const actions = (
    <>
      <Button icon={razeIcon} onClick={decide(false)}>
        {t("capture-raze")}
      </Button>
      <Button kind="primary" autofocus onClick={decide(true)}>
        {t("capture-keep")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("capture-title", { city: city.name })} actions={actions}>
      <div class="row-of">
        <SpriteIcon name={name} frame={frame} colour={colour} size={120} />
        <p>{t("capture-question", { size: city.size })}</p>
      </div>
    </Dialog>
  );
}
