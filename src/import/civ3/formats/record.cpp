#include "import/civ3/formats/record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "import/common/code_page.hpp"

namespace limes::import::civ3 {

std::string Record::text(int offset, int length) const {
  if (!has(offset, length)) return {};
  std::string line(Bytes(bytes_).text(offset, length));
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7F; };
  std::ranges::replace_if(line, is_control, ' ');
  line.erase(line.find_last_not_of(' ') + 1);
  line.erase(0, line.find_first_not_of(' '));
  return western.to_utf8(line);
}

Record Record::from(int offset) const {
  return {has(offset, 0) ? bytes_.substr(offset) : "", tag_, *checker_};
}

std::vector<Record> Record::list(int offset, int length) const {
  const int count = count_at(offset, length);
  std::vector<Record> items;
  items.reserve(count);
  for (int item = 0; item < count; ++item) {
    items.emplace_back(bytes_.substr(offset + 4 + item * length, length), tag_, *checker_);
  }
  return items;
}

Record Record::after_list(int offset, int length) const {
  return from(offset + 4 + count_at(offset, length) * length);
}

std::vector<int> Record::numbers(int offset) const {
  std::vector<int> all;
  for (const Record& item : list(offset, 4)) all.push_back(item.i32(0));
  return all;
}

Record Record::take(std::int64_t length, std::string_view tag) {
  if (length > std::ssize(bytes_) && checker_->is_sound()) {
    checker_->refuse(fmt::format("it is truncated: it ends within its {} data", tag));
  }
  const Record front(bytes_.substr(0, length), tag, *checker_);
  bytes_.remove_prefix(front.bytes_.size());
  return front;
}

int Record::take_count(std::string_view tag) {
  const int count = take(4, tag).i32(0);
  if (count < 0) checker_->note_damage(fmt::format("a count in its {} data is {}", tag, count));
  return std::max(0, count);
}

bool Record::has(int offset, std::int64_t length) const {
  if (length >= 0 && offset + length <= std::ssize(bytes_)) return true;
  if (checker_->is_sound()) checker_->note_damage(fmt::format("a {} record is too short", tag_));
  return false;
}

int Record::count_at(int offset, int length) const {
  const int count = i32(offset);
  return has(offset + 4, std::int64_t{count} * length) ? count : 0;
}

}  // namespace limes::import::civ3
