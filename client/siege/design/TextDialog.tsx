import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { askSiege, orderSiege, useAnswer } from "../../connection";
import type { siege } from "../../generated/protocol";
import { say, t } from "../../text";
import { Button, copyText, Dialog } from "../../widgets";
import type { AtTable } from "../table";
import { sideOf } from "./tools";

/** A castle or a formation as text, to copy out or to replace. */
export function TextDialog({ table }: AtTable): JSX.Element {
  const side = sideOf(table.page.value);
  const box = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string>();
  const own = useAnswer<siege.Query, siege.Answer>(askSiege, { type: "text_query", side })?.answer;
  const text = typed ?? (own?.type === "text_answer" ? own.text : "");

  const command: siege.Command = { type: "paste", side, text };
  const query: siege.Query | undefined = typed ? { type: "preview_query", command } : undefined;
  const asked = useAnswer(askSiege, query);
  const preview = asked?.answer?.type === "preview" ? asked.answer : undefined;
  const refusal = preview?.refusal ?? asked?.refusal;

  async function paste(): Promise<void> {
    if (await orderSiege(command)) {
      table.closeDialog();
    }
  }

  const actions = (
    <>
      <Button onClick={() => copyText(box.current)}>{t("siege-copy")}</Button>
      <Button kind="primary" disabled={!typed && t("siege-paste-first")} onClick={paste}>
        {t("siege-paste")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("siege-text")}
      class="siege-text"
      onClose={table.closeDialog}
      actions={actions}
    >
      <p>{t(`siege-text-${side}`)}</p>
      <textarea
        ref={box}
        aria-label={t("siege-design")}
        spellcheck={false}
        value={text}
        onFocus={({ currentTarget }) => typed === undefined && currentTarget.select()}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <p class={refusal ? "bad" : "faint"} role="status">
        {refusal ? say(refusal) : preview && fitOf(preview)}
      </p>
    </Dialog>
  );
}

function fitOf({ count, obstacle }: siege.Preview): string {
  const fits = t("siege-paste-fits", { count });
  return obstacle ? `${fits} ${t("siege-passed-over", { why: say(obstacle) })}` : fits;
}
