#pragma once

#include <boost/json/value.hpp>

#include "base/schema/json.hpp"
#include "server/system/files.hpp"

/// The small files of the home folder, each of which holds one described struct.
namespace limes::server {

/// A file that is not there holds the struct's defaults.
template <class Contents>
Result<Contents> read_json_file(const std::filesystem::path& file) {
  Contents contents;
  std::error_code absent;
  if (!std::filesystem::exists(file, absent)) return contents;
  const Result<> read = read_file(file)
                            .and_then([](const std::string& text) {
                              return schema::parse_json(without_byte_order_mark(text));
                            })
                            .and_then([&](const boost::json::value& json) {
                              return schema::read_json(schema::mutable_ref_to(contents), json);
                            });
  if (!read) return pass_on(read);
  return contents;
}

template <class Contents>
Result<> write_json_file(const std::filesystem::path& file, const Contents& contents) {
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
  return write_file(file, to_json(contents));
}

}  // namespace limes::server
