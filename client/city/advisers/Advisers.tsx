import type { JSX } from "preact";
import { ReportTable } from "../../campaign";
import { askCity, revision, useAnswer } from "../../connection";
import type { city } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Dialog, useDialogKeys } from "../../widgets";
import type { AtDesk } from "../desk";
import { Charter } from "./Charter";
import { Charts } from "./Charts";
import { Emperor } from "./Emperor";
import { Labour } from "./Labour";
import { Military } from "./Military";
import { Money } from "./Money";
import { Population } from "./Population";
import { PAGES, pagesOf, queryFor } from "./pages";
import { Ratings } from "./Ratings";
import { Religion } from "./Religion";
import { Education, Entertainment, Health } from "./Services";
import { Trade } from "./Trade";

export function Advisers(props: AtDesk): JSX.Element {
  const { screen, desk } = props;
  const { town, charter } = screen;
  const pages = pagesOf(screen);
  const page = desk.page.value;
  const answer = useAnswer(askCity, queryFor(page), revision.value)?.answer;

  const leaf = (step: number) => () =>
    desk.consult(pages.at((pages.indexOf(page) + step) % pages.length));
  useDialogKeys({ "previous-adviser": leaf(-1), "next-adviser": leaf(1) });

  return (
    <Dialog title={t(`streets-adviser-title-${page}`)} class="advisers" onClose={desk.closeDialog}>
      <nav class="adviser-tabs stone" aria-label={t("streets-advisers")}>
        {pages.map((each) => (
          <Button
            key={each}
            kind="row"
            icon={PAGES[each]}
            pressed={each === page}
            onClick={() => desk.consult(each)}
          >
            {t(`streets-adviser-${each}`)}
          </Button>
        ))}
      </nav>
      <div key={answer?.type ?? page} class="adviser">
        {page === "report" && town && <ReportTable town={town} />}
        {page === "charter" && town && charter && (
          <Charter {...props} town={town} charter={charter} />
        )}
        {answer && pageOf(props, answer)}
      </div>
    </Dialog>
  );
}

function pageOf(at: AtDesk, report: city.Answer): JSX.Element | undefined {
  switch (report.type) {
    case "labour_report":
      return <Labour {...at} report={report} />;
    case "money_report":
      return <Money {...at} report={report} />;
    case "population_report":
      return <Population {...at} report={report} />;
    case "trade_report":
      return <Trade {...at} report={report} />;
    case "religion_report":
      return <Religion {...at} report={report} />;
    case "health_report":
      return <Health {...at} report={report} />;
    case "education_report":
      return <Education {...at} report={report} />;
    case "entertainment_report":
      return <Entertainment {...at} report={report} />;
    case "military_report":
      return <Military {...at} report={report} />;
    case "emperor_report":
      return <Emperor {...at} report={report} />;
    case "ratings_report":
      return <Ratings {...at} report={report} />;
    case "history":
      return <Charts {...at} report={report} />;
    default:
      return undefined;
  }
}
