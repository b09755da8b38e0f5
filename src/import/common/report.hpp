#pragma once

#include "base/message.hpp"

namespace limes::import {

/// The list of what a file holds that is not carried over.
struct Report {
  std::vector<Message> lines;

  void note(std::string_view id, bool applies = true) {
    if (applies) lines.emplace_back(id);
  }

  void count(std::string_view id, int number) {
    if (number > 0) lines.push_back(Message(id).number("count", number));
  }

  void list(std::string_view id, const std::vector<std::string>& names) {
    std::string all;
    for (const std::string& name : names) all += (all.empty() ? "" : ", ") + name;
    if (!names.empty()) lines.push_back(Message(id).text("names", all));
  }
};

}  // namespace limes::import
