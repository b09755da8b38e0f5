#include "server/progress.hpp"

#include <boost/json/value.hpp>

#include "base/schema/json.hpp"
#include "server/system/files.hpp"

namespace limes::server {

struct ProgressFile {
  std::vector<Win> wins;
};
LIMES_FIELDS(ProgressFile, wins)

namespace {

Result<ProgressFile> read_progress(const std::filesystem::path& file) {
  ProgressFile progress;
  std::error_code absent;
  if (!std::filesystem::exists(file, absent)) return progress;
  const Result<> read = read_file(file)
                            .and_then([](const std::string& text) {
                              return schema::parse_json(without_byte_order_mark(text));
                            })
                            .and_then([&](const boost::json::value& json) {
                              return schema::read_json(schema::mutable_ref_to(progress), json);
                            });
  if (!read) return pass_on(read);
  return progress;
}

/// Adds what the file lacks, so that two programs with one home keep each other's wins.
Result<ProgressFile> merge_progress(const std::filesystem::path& file,
                                    const std::vector<Win>& recorded) {
  Result<ProgressFile> progress = read_progress(file);
  if (!progress) return progress;
  std::vector<Win>& wins = progress->wins;
  const std::size_t known = wins.size();
  for (const Win& win : recorded) {
    if (std::ranges::find(wins, win) == wins.end()) wins.push_back(win);
  }
  if (wins.size() == known) return progress;

  std::error_code reported_by_the_write;
  std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
  if (const Result<> written = write_file(file, to_json(*progress)); !written) {
    return pass_on(written);
  }
  return progress;
}

}  // namespace

void Progress::record(const Win& win) {
  if (std::ranges::find(recorded_, win) != recorded_.end()) return;
  recorded_.push_back(win);
  merge_progress(file_, recorded_);
}

Checked<std::vector<Win>> Progress::wins() {
  Result<ProgressFile> progress = merge_progress(file_, recorded_);
  if (progress) return std::move(progress->wins);
  return refuse(Message("server-bad-progress")
                    .text("file", file_.string())
                    .text("cause", progress.error().text));
}

}  // namespace limes::server
