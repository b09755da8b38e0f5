#include <charconv>

#include "base/encoding.hpp"
#include "siege/text/design_text.hpp"

namespace limes::siege {
namespace {

/// Blanks and line ends may fall anywhere between words, numbers and signs, so a text survives
/// being wrapped or indented.
class DesignReader {
 public:
  DesignReader(const Rules& rules, std::string_view text)
      : rules_(rules), text_(without_byte_order_mark(text)), rest_(text_) {}

  Checked<Design> read() && {
    const std::string_view heading = word();
    if (heading != "castle" && heading != "formation") return refuse("siege-text-has-no-heading");
    design_.side = heading == "castle" ? Side::defence : Side::attack;
    in_works_ = design_.side == Side::defence;
    while (skip_blanks(), !rest_.empty()) {
      const std::string_view item = rest_;
      if (!read_item()) return refuse(complaint_about(item));
      if (count_of(design_.works) > 2 * longest_side * longest_side ||
          count_of(design_.troops) > most_troops) {
        return refuse("siege-text-too-long");
      }
    }
    return std::move(design_);
  }

 private:
  bool read_item() {
    const char first = rest_.front();
    if (first == '-' || (first >= '0' && first <= '9')) return read_block();
    const std::string_view name = word();
    if (take("=")) return read_setting(name);
    work_.reset();
    soldier_.reset();
    if (!in_works_) {
      if (const auto kind = rules_.troops.find(name)) soldier_ = {.kind = *kind};
      return soldier_.has_value();
    }
    in_works_ = name != "garrison";
    if (in_works_) work_ = rules_.works.find(name);
    return work_ || !in_works_;
  }

  bool read_setting(std::string_view name) {
    if (name == "aim" && soldier_) {
      soldier_->aim = point();
      return soldier_->aim.has_value();
    }
    const std::optional<int> value = number();
    if (!value) return false;
    if (name == "retreat" && design_.side == Side::attack) {
      design_.retreat = value;
    } else if (name == "delay" && soldier_) {
      soldier_->delay = *value;
    } else if (name == "sally" && soldier_) {
      soldier_->sally = *value;
    } else {
      return false;
    }
    return true;
  }

  bool read_block() {
    const std::optional<Point> from = point();
    const std::optional<Point> to = take(":") ? point() : from;
    if (!from || !to || (!work_ && !soldier_)) return false;
    for (const Point at : Rect::spanning(*from, *to)) {
      if (work_) {
        design_.works.push_back({*work_, at});
      } else {
        design_.troops.push_back(*soldier_);
        design_.troops.back().at = at;
      }
    }
    return true;
  }

  std::optional<Point> point() {
    const std::optional<int> x = number();
    const std::optional<int> y = take(",") ? number() : std::nullopt;
    const auto is_near = [](std::optional<int> offset) {
      return offset && *offset > -longest_side && *offset < longest_side;
    };
    return is_near(x) && is_near(y) ? std::optional(Point{*x, *y}) : std::nullopt;
  }

  std::optional<int> number() {
    skip_blanks();
    int value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc{}) return std::nullopt;
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  std::string_view word() {
    skip_blanks();
    const std::string_view found = rest_.substr(0, rest_.find_first_of(" \t\r\n=\xC2"));
    rest_.remove_prefix(found.size());
    return found;
  }

  bool take(std::string_view sign) {
    skip_blanks();
    return take_at_once(sign);
  }

  bool take_at_once(std::string_view sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  void skip_blanks() {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    do {
      rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    } while (take_at_once(no_break_space));
  }

  Message complaint_about(std::string_view item) const {
    constexpr std::size_t longest_quoted = 48;
    std::string quoted(item.substr(0, std::min(item.find_first_of(" \t\r\n"), longest_quoted)));
    // The cut may fall inside a letter.
    while (!is_utf8(quoted)) quoted.pop_back();
    const int line = count_of(lines_of(text_.substr(0, text_.size() - item.size() + 1)));
    return Message("siege-text-unreadable").number("line", line).text("word", quoted);
  }

  const Rules& rules_;
  std::string_view text_;
  std::string_view rest_;
  Design design_;
  bool in_works_ = false;
  std::optional<Id<WorkKind>> work_;
  std::optional<Design::Soldier> soldier_;
};

}  // namespace

Checked<Design> read_design(const Rules& rules, std::string_view text) {
  return DesignReader(rules, text).read();
}

}  // namespace limes::siege
