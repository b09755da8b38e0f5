#include "server/system/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <memory>

#include "server/limits.hpp"

namespace limes::server {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

tl::unexpected<Error> cannot(std::string_view verb, const fs::path& path) {
  return fail(fmt::format("cannot {} {}: {}", verb, path.string(), std::strerror(errno)));
}

bool write_to_disk(const fs::path& path, std::string_view bytes) {
  const File file(std::fopen(path.c_str(), "wb"));
  return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

}  // namespace

Result<std::string> read_file(const fs::path& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) return cannot("read", path);

  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    bytes.append(block.data(), count);
    if (bytes.size() > most_file_bytes) {
      return fail(fmt::format("{} is larger than the limit of 64 MB", path.string()));
    }
  }
  if (std::ferror(file.get()) != 0) return cannot("read", path);
  return bytes;
}

Result<> write_file(const fs::path& path, std::string_view bytes) {
  // Renaming over a device, such as /dev/null, would replace the device.
  std::error_code unknown;
  if (fs::is_other(path, unknown)) {
    return fail(fmt::format("cannot write {}: it is not an ordinary file", path.string()));
  }

  const fs::path temporary = fmt::format("{}.{}.tmp", path.string(), getpid());
  if (write_to_disk(temporary, bytes) && std::rename(temporary.c_str(), path.c_str()) == 0) {
    return {};
  }
  const auto error = cannot("write", path);
  std::remove(temporary.c_str());
  return error;
}

Result<> check_writable(const fs::path& path) {
  if (access(fs::absolute(path).parent_path().c_str(), W_OK) != 0) return cannot("write", path);
  return {};
}

fs::path program_folder() {
  return fs::read_symlink("/proc/self/exe").parent_path();
}

fs::path user_data_folder() {
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && *data != '\0') return fs::path(data) / "limes";
  const char* home = std::getenv("HOME");
  return fs::path(home != nullptr ? home : ".") / ".local/share/limes";
}

}  // namespace limes::server
