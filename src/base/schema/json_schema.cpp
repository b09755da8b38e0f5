#include "base/schema/json_schema.hpp"

#include <fmt/format.h>

#include <map>

namespace limes::schema {
namespace {

class JsonSchemaWriter {
 public:
  std::string write(std::string_view title, const std::vector<NamedType>& roots) {
    std::vector<std::string> choices;
    choices.reserve(roots.size());
    for (const NamedType& root : roots) {
      choices.push_back(define(root.name, [&] { return definition_of(*root.type); }));
    }
    std::vector<std::string> lines;
    lines.reserve(definitions_.size());
    for (const auto& [name, definition] : definitions_) {
      lines.push_back(fmt::format(R"("{}":{})", name, definition));
    }
    return fmt::format(R"({{"$schema":"https://json-schema.org/draft/2020-12/schema",)"
                       "\n\"title\":\"{}\",\n\"anyOf\":[{}],\n\"$defs\":{{\n{}\n}}}}\n",
                       title, fmt::join(choices, ","), fmt::join(lines, ",\n"));
  }

 private:
  /// Gives a reference to the definition.
  template <class Write>
  std::string define(const std::string& name, Write write_it) {
    if (!definitions_.contains(name)) definitions_.emplace(name, write_it());
    return fmt::format(R"({{"$ref":"#/$defs/{}"}})", name);
  }

  /// `empire.Move`.
  static std::string dotted_name(const Type& type) {
    std::string name = name_of(*type.cpp_type);
    for (std::size_t at = name.find("::"); at != std::string::npos; at = name.find("::")) {
      name.replace(at, 2, ".");
    }
    return name;
  }

  std::string mention(const Type& type) {
    if (type.kind != Kind::record && type.kind != Kind::enumeration) return definition_of(type);
    const std::string name = dotted_name(type);
    if (name.find('<') != std::string::npos) return definition_of(type);
    return define(name, [&] { return definition_of(type); });
  }

  std::string definition_of(const Type& type) {
    switch (type.kind) {
      case Kind::flag: return R"({"type":"boolean"})";
      case Kind::integer:
      case Kind::id:
        return fmt::format(R"({{"type":"integer","minimum":{},"maximum":{}}})", type.least,
                           type.most);
      case Kind::enumeration:
        return fmt::format(R"({{"enum":["{}"]}})", fmt::join(type.enumerators, R"(",")"));
      case Kind::text: return R"({"type":"string"})";
      case Kind::json:
      case Kind::packed: return "{}";
      case Kind::optional:
        return fmt::format(R"({{"anyOf":[{{"type":"null"}},{}]}})", mention(*type.element));
      case Kind::list:
        return fmt::format(R"({{"type":"array","items":{}}})", mention(*type.element));
      case Kind::record: return object_of(type, "");
      case Kind::variant: return alternatives_of(type);
    }
    return "false";
  }

  std::string object_of(const Type& record, const std::string& tag) {
    std::vector<std::string> properties;
    std::vector<std::string> required;
    if (!tag.empty()) {
      properties.push_back(fmt::format(R"("type":{{"const":"{}"}})", tag));
      required.emplace_back(R"("type")");
    }
    for (const Member& member : record.members) {
      properties.push_back(fmt::format(R"("{}":{})", member.name, mention(*member.type)));
      if (member.type->kind != Kind::optional) required.push_back('"' + member.name + '"');
    }
    return fmt::format(
        R"({{"type":"object","properties":{{{}}},"required":[{}],"additionalProperties":false}})",
        fmt::join(properties, ","), fmt::join(required, ","));
  }

  /// A struct has a `type` only as an alternative, so that is a definition of its own.
  std::string alternatives_of(const Type& variant) {
    std::vector<std::string> alternatives;
    alternatives.reserve(variant.members.size());
    for (const Member& member : variant.members) {
      alternatives.push_back(define(dotted_name(*member.type) + ".tagged",
                                    [&] { return object_of(*member.type, member.name); }));
    }
    return fmt::format(R"({{"anyOf":[{}]}})", fmt::join(alternatives, ","));
  }

  std::map<std::string, std::string> definitions_;
};

}  // namespace

std::string json_schema_of(std::string_view title, const std::vector<NamedType>& roots) {
  return JsonSchemaWriter().write(title, roots);
}

}  // namespace limes::schema
