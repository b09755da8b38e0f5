#include "cli/wording.hpp"

#include <fmt/format.h>

#include "base/schema/type_of.hpp"

namespace limes::cli {
namespace {

using schema::name_of;

std::string year_in_words(int year) {
  return year < 0 ? fmt::format("{} BC", -year) : fmt::format("AD {}", year);
}

std::string lines_for(const game::EmpireSummary& game) {
  constexpr std::string_view row = "{:<24}{:>7}{:>7}{:>7}{:>9}{:>7}{:>9}{:>7}\n";
  std::string text = fmt::format("turn {}, {}\n", game.turn, year_in_words(game.year));
  text += fmt::format(row, "", "cities", "units", "techs", "culture", "tiles", "streets", "score");
  for (const game::PlayerSummary& player : game.players) {
    text += player.alive
                ? fmt::format(row, player.name, player.cities, player.units, player.techs,
                              player.culture, player.tiles, player.street_population, player.score)
                : fmt::format("{:<24} defeated\n", player.name);
  }
  text += fmt::format("cities captured {}, culture flips {}, sieges {}\n",
                      game.totals.cities_captured, game.totals.culture_flips, game.totals.sieges);
  if (game.winner) {
    text += fmt::format("winner: {}, by {}\n", game.players[game.winner->player.index()].name,
                        name_of(game.winner->victory));
  }
  return text;
}

std::string lines_for(const game::CitySummary& city) {
  const city::Ratings& ratings = city.ratings;
  return fmt::format(
      "month {} of {}{}\n"
      "population {}, treasury {} Dn\n"
      "houses by level: {}\n"
      "culture {}, prosperity {}, peace {}, favour {}\n",
      city.month + 1, year_in_words(city.year), city.outcome ? ", " + name_of(*city.outcome) : "",
      city.population, city.treasury, fmt::join(city.house_levels, " "), ratings.culture,
      ratings.prosperity, ratings.peace, ratings.favour);
}

std::string lines_for(const game::SiegeSummary& siege) {
  return fmt::format("cycle {}{}\nattackers {}, defenders {}\n", siege.cycle,
                     siege.outcome ? ", " + name_of(*siege.outcome) : "", siege.attackers,
                     siege.defenders);
}

}  // namespace

std::string plain_words(const Message& message) {
  std::string text = message.gist();
  for (const Argument& argument : message.arguments) {
    text += &argument == message.arguments.data() ? ": " : ", ";
    text += argument.number ? std::to_string(*argument.number)
                            : argument.text.value_or(argument.term.value_or(""));
  }
  return text;
}

std::string plain_words(const empire::KeptField& field) {
  std::string name = field.key;
  std::ranges::replace(name, '_', ' ');
  std::vector<std::string> values;
  for (const auto& [row, value] : field.values) {
    const std::string_view joint = row.empty() || value.empty() ? "" : " = ";
    const std::string both = fmt::format("{}{}{}", row, joint, value);
    if (!both.empty()) values.push_back(both);
  }
  return fmt::format("kept, not interpreted: {}{}{}", name, values.empty() ? "" : ": ",
                     fmt::join(values, ", "));
}

std::string plain_words(const game::ImportOffer& offer) {
  const bool wants_rules = offer.takes_rules && !offer.rules;
  return fmt::format(
      "{}you play {}; --seat takes {}",
      wants_rules ? "it is played under our rules; --rules takes a .biq that has the original's\n"
                  : "",
      offer.seat, fmt::join(offer.seats, ", "));
}

std::string plain_words(const game::Summary& summary) {
  const auto whole = [](const auto& game) {
    return fmt::format("{}, {}hash {}", name_of(game.mode), lines_for(game), game.hash);
  };
  return std::visit(whole, summary);
}

}  // namespace limes::cli
