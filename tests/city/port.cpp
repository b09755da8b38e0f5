#include "port.hpp"

namespace limes::city {

Scenario riverside(const Rules& rules) {
  Scenario scenario = plain();
  for (const Point at : Rect{0, 13, 64, 5}) scenario.land.tiles[at] = {Terrain::water};
  for (const Point at : Rect{40, 2, 2, 2}) scenario.land.tiles[at] = {Terrain::rock};
  for (const Point at : Rect{50, 2, 2, 2}) scenario.land.tiles[at] = {Terrain::trees};
  const std::vector<Quota> pottery{{rules.goods.find("pottery").value(), 15}};
  const std::vector<Quota> clay{{rules.goods.find("clay").value(), 15}};
  scenario.region = {
      .partners = {{"Capua", false, 500, pottery, clay}, {"Ostia", true, 1000, pottery, clay}},
      .fishing_grounds = {{.at = {30, 15}}}};
  return scenario;
}

Point Port::build_north(std::string_view key, int x) {
  const Point corner{x, 10 - rules.buildings[type(key)].height};
  build(key, corner);
  return corner;
}

void Port::open_for_work() {
  provide_workers();
  pass_days(1);
}

void Port::order_store(Point tile, std::string_view key, StoreOrder new_order) {
  order(OrderStore{at(tile).id, good(key), new_order});
}

}  // namespace limes::city
