import type { JSX } from "preact";
import { t } from "../text";
import { Panel } from "../widgets";
import { RAMP_CSS } from "./scene/field";

interface RampProps {
  /** A CSS gradient. */
  readonly colours: string;
  readonly from: string;
  readonly to: string;
}

export function Ramp({ colours, from, to }: RampProps): JSX.Element {
  return (
    <div class="siege-ramp faint">
      <span>{from}</span>
      <span class="grow" style={{ background: colours }} />
      <span>{to}</span>
    </div>
  );
}

export function FieldLegend(): JSX.Element {
  return (
    <Panel label={t("siege-field")} class="siege-note">
      <p>{t("siege-field-tip")}</p>
      <Ramp colours={RAMP_CSS} from={t("siege-field-light")} to={t("siege-field-heavy")} />
    </Panel>
  );
}
