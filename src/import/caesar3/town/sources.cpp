#include "import/caesar3/town/sources.hpp"

#include "import/caesar3/files.hpp"

namespace limes::import::caesar3 {
namespace {

template <class T>
std::optional<T> if_usable(Result<T> read, const SourceFile& companion, Report& report) {
  if (read) return std::move(*read);
  report.lines.push_back(Message("import-left-out-file")
                             .text("file", companion.name)
                             .text("cause", read.error().text));
  return std::nullopt;
}

Result<> read_saved_parts(Sources& sources) {
  Result<Affairs> affairs = read_affairs(sources.pieces, sources.terms.start_year);
  if (!affairs) return pass_on(affairs);
  Result<EmpireRecord> empire = read_saved_empire(sources.pieces);
  if (!empire) return pass_on(empire);
  auto buildings = read_buildings(sources.pieces, sources.terms.map());
  if (!buildings) return pass_on(buildings);
  sources.affairs = std::move(*affairs);
  sources.empire = std::move(*empire);
  sources.buildings = std::move(*buildings);
  return {};
}

}  // namespace

Result<Sources> read_sources(const SourceFile& file, const std::vector<SourceFile>& beside,
                             Report& report) {
  Result<Pieces> pieces = Pieces::of(file.text);
  if (!pieces) return pass_on(pieces);
  Sources sources{.pieces = std::move(*pieces), .name = file.name.substr(0, file.name.rfind('.'))};

  if (const SourceFile* archive = find_strings(beside)) {
    sources.strings =
        if_usable(read_strings(archive->text, assumed_letters(archive->name)), *archive, report);
  }
  Result<Terms> terms = read_terms(sources.pieces[Piece::terms], sources.pieces.is_save(),
                                   sources.strings ? sources.strings->letters : western);
  if (!terms) return pass_on(terms);
  sources.terms = std::move(*terms);

  if (sources.pieces.is_save()) {
    if (const Result<> read = read_saved_parts(sources); !read) return pass_on(read);
  } else if (const SourceFile* layouts = find_layouts(beside)) {
    sources.empire =
        if_usable(read_empire_layout(layouts->text, sources.terms.empire_layout), *layouts, report);
  }
  return sources;
}

}  // namespace limes::import::caesar3
