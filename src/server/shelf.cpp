#include "server/shelf.hpp"

#include "server/json_file.hpp"

namespace limes::server {

struct ShelfFile {
  Shelf::Blueprints blueprints;
};
LIMES_FIELDS(ShelfFile, blueprints)

namespace {

constexpr std::size_t most_blueprint_name_bytes = 200;

/// Several times what the largest picture and legend need.
constexpr std::size_t most_blueprint_bytes = std::size_t{32} << 10;

}  // namespace

Checked<Shelf::Blueprints> Shelf::list() const {
  Result<ShelfFile> read = read_json_file<ShelfFile>(file_);
  if (!read) return refuse(fault(read.error()));
  return std::move(read->blueprints);
}

Checked<Shelf::Blueprints> Shelf::save(const SavedBlueprint& blueprint) const {
  if (blueprint.name.find_first_not_of(" \t\r\n") == std::string::npos) {
    return refuse("server-blueprint-unnamed");
  }
  if (blueprint.name.size() > most_blueprint_name_bytes) {
    return refuse("server-blueprint-name-too-long");
  }
  if (blueprint.text.size() > most_blueprint_bytes) return refuse("server-blueprint-too-long");

  Checked<Blueprints> blueprints = list();
  if (!blueprints) return blueprints;
  const auto namesake = std::ranges::find(*blueprints, blueprint.name, &SavedBlueprint::name);
  if (namesake == blueprints->end()) {
    blueprints->push_back(blueprint);
  } else {
    *namesake = blueprint;
  }
  return store(std::move(*blueprints));
}

Checked<Shelf::Blueprints> Shelf::remove(std::string_view name) const {
  Checked<Blueprints> blueprints = list();
  if (!blueprints) return blueprints;
  std::erase_if(*blueprints, [&](const SavedBlueprint& saved) { return saved.name == name; });
  return store(std::move(*blueprints));
}

Checked<Shelf::Blueprints> Shelf::store(Blueprints blueprints) const {
  ShelfFile contents{std::move(blueprints)};
  const Result<> written = write_json_file(file_, contents);
  if (!written) return refuse(fault(written.error()));
  return std::move(contents.blueprints);
}

Message Shelf::fault(const Error& error) const {
  return Message("server-bad-shelf").text("file", file_.string()).text("cause", error.text);
}

}  // namespace limes::server
