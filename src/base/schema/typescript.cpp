#include "base/schema/typescript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace limes::schema {
namespace {

class TypeScriptWriter {
 public:
  explicit TypeScriptWriter(const std::vector<Export>& exports) : exports_(exports) {}

  std::string write() {
    for (const Export& exported : exports_) mention(*exported.type);
    std::string text = "// Generated from the engine's structs. Do not edit.\n";
    for (const auto& [space, declarations] : namespaces_) {
      text += fmt::format("\nexport namespace {} {{\n", space);
      for (const auto& [name, definition] : declarations) {
        text += fmt::format("  export type {} = {};\n", name, definition);
      }
      text += "}\n";
    }
    return text;
  }

 private:
  /// Empty for a type that is spelled out wherever it is used.
  std::string declared_name(const Type& type) const {
    const auto exported = std::ranges::find(exports_, &type, &Export::type);
    if (exported != exports_.end()) return exported->name;
    if (type.kind != Kind::record && type.kind != Kind::enumeration) return "";
    const std::string name = name_of(*type.cpp_type);
    return name.find('<') == std::string::npos ? name : "";
  }

  std::string mention(const Type& type) {
    std::string name = declared_name(type);
    if (name.empty()) return definition_of(type);
    const std::size_t space_end = name.find("::");
    const std::string space = space_end == std::string::npos ? "base" : name.substr(0, space_end);
    if (space_end != std::string::npos) name.erase(0, space_end);
    std::erase(name, ':');
    if (!namespaces_[space].contains(name)) {
      std::string definition = definition_of(type);
      namespaces_[space][name] = std::move(definition);
    }
    return space + "." + name;
  }

  std::string definition_of(const Type& type) {
    switch (type.kind) {
      case Kind::flag: return "boolean";
      case Kind::integer:
      case Kind::id: return "number";
      case Kind::enumeration:
        return fmt::format(R"("{}")", fmt::join(type.enumerators, R"(" | ")"));
      case Kind::text: return "string";
      case Kind::json:
      case Kind::packed: return "unknown";
      case Kind::optional: return mention(*type.element) + " | null";
      case Kind::list: return fmt::format("ReadonlyArray<{}>", mention(*type.element));
      case Kind::record: return fields_of(type);
      case Kind::variant: return alternatives_of(type);
    }
    return "never";
  }

  std::string fields_of(const Type& record) {
    std::string fields;
    for (const Member& member : record.members) {
      fields += fmt::format("    readonly {}: {};\n", member.name, mention(*member.type));
    }
    return fields.empty() ? "{}" : "{\n" + fields + "  }";
  }

  std::string alternatives_of(const Type& variant) {
    std::string alternatives;
    for (const Member& member : variant.members) {
      alternatives += fmt::format("\n    | ({{ readonly type: \"{}\" }} & {})", member.name,
                                  mention(*member.type));
    }
    return alternatives;
  }

  const std::vector<Export>& exports_;
  std::map<std::string, std::map<std::string, std::string>> namespaces_;
};

}  // namespace

std::string typescript_of(const std::vector<Export>& exports) {
  return TypeScriptWriter(exports).write();
}

}  // namespace limes::schema
