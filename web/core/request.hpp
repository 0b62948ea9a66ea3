#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "model/engine.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace wolfev::web {

/// What the page asks for. `web/page/protocol.ts` lists the requests and their answers.
class Request {
 public:
  explicit Request(std::string_view text) : json_(Json::parse(text)) {}

  const Json& operator[](const char* key) const { return json_.at(key); }

  /// Nothing for a field that was left empty.
  std::optional<std::string> text(const char* key) const {
    std::string typed = json_.value(key, "");
    return typed.empty() ? std::nullopt : std::optional(std::move(typed));
  }
  bool is_on(const char* key) const { return json_.value(key, false); }

  /// The field's place among the names, as the enum that lists them in that order.
  template <class Enum, class Names = std::initializer_list<std::string_view>>
  std::optional<Enum> choice(const char* key, const Names& names) const {
    const auto found = std::ranges::find(names, json_.value(key, ""));
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
  }

  std::optional<Engine> engine() const { return choice<Engine>("engine", engine_names); }
  Style style() const {
    return {text("language") == "ja" ? Language::japanese : Language::english};
  }

 private:
  Json json_;
};

}  // namespace wolfev::web
