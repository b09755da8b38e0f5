import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { sound } from "../sound/mixer";
import { t } from "../text";
import { Button, Choice, Dialog } from "../widgets";
import { KeyTable } from "./KeyTable";
import { rebound } from "./keys";
import {
  advice,
  interfaceScale,
  LANGUAGES,
  type Language,
  language,
  motion,
  muted,
  volumes,
  wheel,
} from "./preferences";
import "./settings.css";

const PAGES = ["general", "keys"] as const;
const SCALES = [80, 90, 100, 115, 130, 150];
const MOTIONS = ["system", "reduced", "full"] as const;
const WHEELS = ["guess", "zoom", "pan"] as const;

/** Every change takes effect, and is kept, as it is made. */
export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [page, setPage] = useState<(typeof PAGES)[number]>("general");
  function resetKeys(): void {
    rebound.value = {};
  }
  const actions = (
    <>
      {page === "keys" && (
        <Button disabled={Object.keys(rebound.value).length === 0} onClick={resetKeys}>
          {t("settings-reset-keys")}
        </Button>
      )}
      <Button kind="primary" onClick={onClose}>
        {t("settings-done")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("settings")} class="settings" onClose={onClose} actions={actions}>
      <div class="row-of">
        {PAGES.map((each) => (
          <Button key={each} kind="quiet" pressed={each === page} onClick={() => setPage(each)}>
            {t(`settings-page-${each}`)}
          </Button>
        ))}
      </div>
      {page === "general" ? <General /> : <KeyTable />}
    </Dialog>
  );
}

function General(): JSX.Element {
  return (
    <div class="settings-form">
      <h3>{t("settings-interface")}</h3>
      <Choice
        label={t("settings-language")}
        options={Object.entries(LANGUAGES) as [Language, string][]}
        {...bound(language)}
      />
      <Choice
        label={t("settings-scale")}
        options={SCALES.map((percent) => [percent, t("percent", { percent })])}
        {...bound(interfaceScale)}
      />
      <small class="faint">{t("settings-scale-note")}</small>
      <Choice
        label={t("settings-motion")}
        options={MOTIONS.map((each) => [each, t(`settings-motion-${each}`)])}
        {...bound(motion)}
      />
      <Choice
        label={t("settings-wheel")}
        options={WHEELS.map((each) => [each, t(`settings-wheel-${each}`)])}
        {...bound(wheel)}
      />
      <Switch label={t("settings-advice")} setting={advice} />
      <h3>{t("settings-sound")}</h3>
      {Object.entries(volumes).map(([name, setting]) => (
        <Volume key={name} label={t(`settings-volume-${name}`)} setting={setting} />
      ))}
      <Switch label={t("settings-mute")} setting={muted} />
    </div>
  );
}

function bound<Value>(setting: Signal<Value>): { value: Value; onChange(value: Value): void } {
  return {
    value: setting.value,
    onChange(value) {
      setting.value = value;
    },
  };
}

interface SettingProps<Value> {
  readonly label: string;
  readonly setting: Signal<Value>;
}

function Switch({ label, setting }: SettingProps<boolean>): JSX.Element {
  const id = useId();
  const { value, onChange } = bound(setting);
  return (
    <>
      <label for={id}>{label}</label>
      <input id={id} type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </>
  );
}

function Volume({ label, setting }: SettingProps<number>): JSX.Element {
  const id = useId();
  const { value, onChange } = bound(setting);
  return (
    <>
      <label for={id}>{label}</label>
      <span class="row-of">
        <input
          id={id}
          class="grow"
          type="range"
          step={5}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
          onChange={() => sound("build")}
        />
        <b class="volume">{t("percent", { percent: value })}</b>
      </span>
    </>
  );
}
