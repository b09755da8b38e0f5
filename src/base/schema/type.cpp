#include "base/schema/type.hpp"

#include <algorithm>
#include <boost/core/demangle.hpp>
#include <cstring>

namespace limes::schema {
namespace {

template <class Number>
std::int64_t load(const void* address) {
  Number number;
  std::memcpy(&number, address, sizeof number);
  return number;
}

template <class Number>
void store(void* address, std::int64_t value) {
  const auto number = static_cast<Number>(value);
  std::memcpy(address, &number, sizeof number);
}

}  // namespace

const Member* Type::member(std::string_view name) const {
  const auto found = std::ranges::find(members, name, &Member::name);
  return found == members.end() ? nullptr : &*found;
}

std::vector<std::string> Type::member_names() const {
  std::vector<std::string> names;
  names.reserve(members.size());
  for (const Member& each : members) names.push_back(each.name);
  return names;
}

std::int64_t scalar_of(Ref value) {
  const bool is_signed = value.type->least < 0 || value.type->kind == Kind::id;
  switch (value.type->size) {
    case 1: return is_signed ? load<std::int8_t>(value.address) : load<std::uint8_t>(value.address);
    case 2:
      return is_signed ? load<std::int16_t>(value.address) : load<std::uint16_t>(value.address);
    case 4:
      return is_signed ? load<std::int32_t>(value.address) : load<std::uint32_t>(value.address);
    default: return load<std::int64_t>(value.address);
  }
}

void set_scalar(MutableRef value, std::int64_t number) {
  switch (value.type->size) {
    case 1: return store<std::uint8_t>(value.address, number);
    case 2: return store<std::uint16_t>(value.address, number);
    case 4: return store<std::uint32_t>(value.address, number);
    default: return store<std::int64_t>(value.address, number);
  }
}

const std::string& text_of(Ref value) {
  return *static_cast<const std::string*>(value.address);
}

void set_text(MutableRef value, std::string_view text) {
  *static_cast<std::string*>(value.address) = text;
}

std::string name_of(const std::type_info& type) {
  constexpr std::string_view project = "limes::";
  std::string name = boost::core::demangle(type.name());
  std::erase(name, '*');
  return name.starts_with(project) ? name.substr(project.size()) : name;
}

std::string tag_of(const std::type_info& type) {
  const std::string name = name_of(type);
  std::string tag;
  for (const char letter : name.substr(name.find_last_of(':') + 1)) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    if (capital && !tag.empty()) tag += '_';
    tag += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return tag;
}

}  // namespace limes::schema
