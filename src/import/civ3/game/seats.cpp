#include <fmt/format.h>

#include "import/civ3/game/staging.hpp"
#include "import/common/code_page.hpp"

namespace limes::import::civ3 {
namespace {

using empire::CivilizationId;

struct Seat {
  std::optional<CivilizationId> civilization;  ///< None while any may take it.
  bool alive = true;
  bool human = false;
};

/// A file that does not name its players has one for each start, or as many as the world is for.
int player_count(const Staging& staging, int playable) {
  const Setting& setting = staging.setting;
  const int named = count_of(setting.players);
  if (setting.names_its_players) return named;
  const auto placed = std::ranges::count_if(
      setting.players, [](const Participant& player) { return player.start.has_value(); });
  int wanted = static_cast<int>(placed) + count_of(setting.free_starts);
  if (named == 0 && wanted == 0) wanted = staging.rules.sizes[staging.state.size].players;
  return std::max({named, 2, std::min({wanted, playable, most_participants})});
}

std::vector<CivilizationId> playable_civilizations(const Staging& staging) {
  IdSet<empire::Civilization> playable;
  for (const int nation : staging.setting.playable) {
    if (const auto id = staging.find.civilization(nation)) playable.add(*id);
  }
  if (playable.empty()) {
    for (const CivilizationId id : staging.rules.civilizations.ids()) playable.add(id);
  }
  std::erase_if(playable,
                [&](CivilizationId id) { return staging.rules.civilizations[id].barbarian; });
  return playable;
}

Result<std::vector<Seat>> seats_in(const Staging& staging, int playable) {
  std::vector<Seat> seats;
  for (const Participant& player : staging.setting.players) {
    Seat& seat = seats.emplace_back(Seat{.alive = player.alive, .human = player.human});
    if (!player.nation) continue;
    seat.civilization = staging.find.civilization(*player.nation);
    if (!seat.civilization || staging.rules.civilizations[*seat.civilization].barbarian) {
      return fail(
          fmt::format("it is corrupt: player {} is of civilization {}, which the rules lack",
                      seats.size(), *player.nation));
    }
  }
  seats.resize(player_count(staging, playable));
  if (std::ranges::none_of(seats, &Seat::alive)) return fail("it is corrupt: no player is alive");
  return seats;
}

bool is_seated(const std::vector<Seat>& seats, CivilizationId id) {
  return std::ranges::count(seats, id, &Seat::civilization) > 0;
}

std::vector<CivilizationId> choices_among(const std::vector<Seat>& seats,
                                          const std::vector<CivilizationId>& unseated) {
  IdSet<empire::Civilization> choices;
  for (const Seat& seat : seats) {
    if (seat.civilization && seat.alive) choices.add(*seat.civilization);
    if (seat.civilization) continue;
    for (const CivilizationId id : unseated) choices.add(id);
  }
  return choices;
}

/// The first of the best: alive, and meant for a human.
Seat& usual_seat(std::vector<Seat>& seats, bool must_be_open) {
  return *std::ranges::max_element(seats, {}, [&](const Seat& seat) {
    return std::tuple(must_be_open && !seat.civilization, seat.alive, seat.human);
  });
}

Result<Seat*> take_seat(const empire::Rules& rules, std::vector<Seat>& seats,
                        const std::vector<CivilizationId>& choices, const std::string& wanted) {
  std::vector<std::string> names;
  for (const CivilizationId id : choices) {
    const empire::Civilization& people = rules.civilizations[id];
    names.push_back(people.name);
    if (wanted != people.key && in_lower_case(wanted) != in_lower_case(people.name)) continue;
    if (!is_seated(seats, id)) usual_seat(seats, true).civilization = id;
    return &*std::ranges::find_if(
        seats, [&](const Seat& seat) { return seat.alive && seat.civilization == id; });
  }
  for (std::size_t place = 0; place < seats.size(); ++place) {
    if (seats[place].alive && wanted == std::to_string(place)) return &seats[place];
  }
  return fail(
      fmt::format(R"(it has no seat "{}"; the seats are {})", wanted, fmt::join(names, ", ")));
}

}  // namespace

Result<Seating> draw_seats(Staging& staging, const std::optional<std::string>& wanted) {
  const std::vector<CivilizationId> playable = playable_civilizations(staging);
  Result<std::vector<Seat>> seats = seats_in(staging, count_of(playable));
  if (!seats) return pass_on(seats);
  std::vector<CivilizationId> unseated = playable;
  const auto is_taken = [&](CivilizationId id) { return is_seated(*seats, id); };
  std::erase_if(unseated, is_taken);

  Seating seating{.choices = choices_among(*seats, unseated)};
  const Result<Seat*> human = wanted ? take_seat(staging.rules, *seats, seating.choices, *wanted)
                                     : &usual_seat(*seats, false);
  if (!human) return pass_on(human);
  seating.human = empire::PlayerId::at(*human - seats->data());

  // Those that the file does not offer only fill the seats that are left over.
  staging.state.random.shuffle(unseated);
  for (const empire::Civilization& people : staging.rules.civilizations) {
    if (!people.barbarian) unseated.push_back(staging.rules.civilizations.id_of(people));
  }
  for (Seat& seat : *seats) {
    if (!seat.civilization) {
      const auto next = std::ranges::find_if_not(unseated, is_taken);
      if (next == unseated.end()) {
        return fail(
            fmt::format("its rules have too few civilizations for {} players", seats->size()));
      }
      seat.civilization = *next;
    }
    seating.civilizations.push_back(*seat.civilization);
  }
  return seating;
}

}  // namespace limes::import::civ3
