#include "empire/support/random_play.hpp"

namespace limes::empire::testing {
namespace {

/// Works from the structs' descriptions, so that a new command is covered as soon as it exists.
class Whim {
 public:
  Whim(const Tabletop& game, PlayerId player, Random& random)
      : game_(game), view_(game.view(player)), random_(random) {}

  template <class... Kind>
  void fill(std::variant<Kind...>& value) {
    const std::array<std::variant<Kind...>, sizeof...(Kind)> kinds{Kind{}...};
    value = kinds[random_.below(count_of(kinds))];
    std::visit([&](auto& kind) { fill(kind); }, value);
  }

 private:
  bool goes_wild() { return random_.chance(1, 12); }

  int wild_number() {
    return random_.pick(std::vector{-1, -2, 1000, 65'536, INT32_MAX, INT32_MAX - 1, INT32_MIN});
  }

  void fill(bool& value) { value = random_.chance(2, 3); }
  void fill(int& value) { value = goes_wild() ? wild_number() : random_.below(6); }
  void fill(Rates& rates) {
    rates.science = goes_wild() ? wild_number() : 10 * random_.below(11);
    rates.luxury = goes_wild() ? wild_number() : 10 * random_.below(4);
  }

  void fill(Point& at) {
    const MapShape& shape = view_.shape();
    at = shape.tile_at(random_.below(static_cast<int>(shape.tile_count())));
    if (focus_ && random_.chance(3, 4)) at = *focus_ + random_.pick(offsets_within(2));
    if (goes_wild()) at.x = wild_number();
    if (goes_wild()) at.y = wild_number();
  }

  template <class Thing>
  void fill_from(Id<Thing>& id, const std::vector<Id<Thing>>& own, const Pool<Thing>& all) {
    id = {goes_wild() ? wild_number() : random_.below(200)};
    if (!own.empty() && !goes_wild()) id = random_.pick(own);
    if (const Thing* thing = all.find(id)) focus_ = thing->at;
  }
  void fill(UnitId& id) { fill_from(id, view_.my_units(), game_.state.units); }
  void fill(CityId& id) { fill_from(id, view_.my_cities(), game_.state.cities); }
  void fill(PlayerId& id) {
    id = {goes_wild() ? wild_number() : random_.below(count_of(game_.state.players))};
  }
  template <class Row>
  void fill(Id<Row>& id) {
    const int rows = random_.pick(std::vector{5, 20, 70});
    id = {goes_wild() ? wild_number() : random_.below(rows)};
  }

  void fill(std::vector<UnitId>& units) {
    units.resize(goes_wild() ? random_.below(4) : 1);
    for (UnitId& unit : units) fill(unit);
    if (focus_ && random_.chance(1, 3)) units = game_.state.occupants[*focus_].units;
  }
  template <class T>
  void fill(std::vector<T>& items) {
    items.resize(random_.below(3));
    for (T& item : items) fill(item);
  }
  template <class T>
  void fill(std::optional<T>& value) {
    if (random_.chance(1, 2)) fill(value.emplace());
  }

  template <class T>
  void fill(T& value) {
    namespace describe = boost::describe;
    if constexpr (std::is_enum_v<T>) {
      value = T(random_.below(boost::mp11::mp_size<describe::describe_enumerators<T>>::value));
    } else {
      boost::mp11::mp_for_each<describe::describe_members<T, describe::mod_public>>(
          [&](auto field) { this->fill(value.*field.pointer); });
    }
  }

  const Tabletop& game_;
  View view_;
  Random& random_;
  std::optional<Point> focus_;  ///< Where the unit or city last named stands.
};

}  // namespace

Command random_command(const Tabletop& game, PlayerId player, Random& random) {
  Command command;
  Whim(game, player, random).fill(command);
  return command;
}

Query random_query(const Tabletop& game, PlayerId player, Random& random) {
  Query query;
  Whim(game, player, random).fill(query);
  return query;
}

}  // namespace limes::empire::testing
