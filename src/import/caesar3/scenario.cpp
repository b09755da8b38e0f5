#include "import/caesar3/scenario.hpp"

#include <filesystem>

#include "import/caesar3/ground.hpp"
#include "import/caesar3/terms.hpp"

namespace limes::import::caesar3 {

Result<ImportedScenario> read_scenario(const city::Rules& rules, std::string_view bytes,
                                       std::string_view file_name) {
  const Result<Pieces> pieces = pieces_of_map(bytes);
  if (!pieces) return pass_on(pieces);
  Result<MapGround> ground = read_ground(*pieces);
  if (!ground) return pass_on(ground);

  city::Scenario scenario{.name = std::filesystem::path(file_name).stem().string(),
                          .land = std::move(ground->land),
                          .roads = std::move(ground->roads)};
  if (const Result<> read = read_terms(rules, pieces->scenario, scenario); !read) {
    return pass_on(read);
  }

  std::vector<Message> left_out = terms_left_out(pieces->scenario);
  if (const int tiles = ground->building_tiles; tiles > 0) {
    left_out.push_back(Message("import-left-out-natives").number("tiles", tiles));
  }
  if (const int tiles = ground->structure_tiles; tiles > 0) {
    left_out.push_back(Message("import-left-out-structures").number("tiles", tiles));
  }
  return ImportedScenario{std::move(scenario), std::move(left_out)};
}

}  // namespace limes::import::caesar3
