#include "server/progress.hpp"

#include "server/json_file.hpp"

namespace limes::server {

struct ProgressFile {
  std::vector<Win> wins;
};
LIMES_FIELDS(ProgressFile, wins)

namespace {

/// Adds what the file lacks, so that two programs with one home keep each other's wins.
Result<ProgressFile> merge_progress(const std::filesystem::path& file,
                                    const std::vector<Win>& recorded) {
  Result<ProgressFile> progress = read_json_file<ProgressFile>(file);
  if (!progress) return progress;
  std::vector<Win>& wins = progress->wins;
  const std::size_t known = wins.size();
  for (const Win& win : recorded) {
    if (std::ranges::find(wins, win) == wins.end()) wins.push_back(win);
  }
  if (wins.size() == known) return progress;
  if (const Result<> written = write_json_file(file, *progress); !written) return pass_on(written);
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
