import cityIcon from "icon:greek-temple";
import campaignIcon from "icon:laurels";
import siegeIcon from "icon:stone-tower";
import empireIcon from "icon:treasure-map";
import type { JSX } from "preact";
import type { game, server } from "../../generated/protocol";
import { Icon } from "../../widgets";

const EMBLEMS: Readonly<Record<game.Mode, string>> = {
  campaign: campaignIcon,
  empire: empireIcon,
  city: cityIcon,
  siege: siegeIcon,
};

/** The map as it was seen, or the mode's emblem for a game that no page has shown. */
export function SavePicture({ entry }: { readonly entry: server.SaveEntry }): JSX.Element {
  const { picture, card, saved_at } = entry;
  return (
    <span class="save-picture">
      {picture === null ? (
        <Icon shape={EMBLEMS[card.mode]} />
      ) : (
        // A game's picture is replaced as it is played, and the time makes the browser ask again.
        <img src={`/pictures/${picture}?at=${saved_at}`} alt="" loading="lazy" draggable={false} />
      )}
    </span>
  );
}
