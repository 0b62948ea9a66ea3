#include "analyzer/directives.hpp"

#include <algorithm>

#include "model/ascii.hpp"

namespace wolfev {
namespace {

constexpr std::string_view lead = "wolfev";

/// The words after `wolfev:`, up to any `--` or `#` that starts the author's reason.
std::optional<std::vector<std::string>> words_of(std::string_view bytes, Encoding encoding) {
  bytes.remove_prefix(std::min(bytes.find_first_not_of(' '), bytes.size()));
  if (!equal_in_any_case(bytes.substr(0, lead.size()), lead)) return std::nullopt;
  std::string text = to_lower(decode(bytes.substr(lead.size()), encoding));
  text.erase(0, text.find_first_not_of(' '));
  if (!text.starts_with(':') && !text.starts_with("：")) return std::nullopt;
  text.resize(std::min({text.find(" --"), text.find('#'), text.size()}));

  // Anything else parts words, so that the wide spaces and commas of Japanese input do too.
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789-_";
  std::vector<std::string> words;
  for (std::size_t at = text.find_first_of(letters); at != std::string::npos;) {
    const std::size_t end = text.find_first_not_of(letters, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_of(letters, end);
  }
  return words;
}

}  // namespace

std::vector<Directive> directives_in(const ScriptFacts& script) {
  const std::span<const Command> lines = script.lines();
  std::vector<Directive> directives;
  Line target = 0;
  for (const Line line : script.lines_with(Code::comment)) {
    const auto words = words_of(lines[line].string_at(0), script.ref().file->encoding);
    if (!words) continue;
    target = std::max(target, line);
    while (target < lines.size() && lines[target].code() == Code::comment) ++target;
    Directive& directive = directives.emplace_back(Directive{.comment = line, .target = target});
    if (words->size() < 2) continue;
    if (words->front() == "ignore") directive.scope = Directive::Scope::next_line;
    if (words->front() == "ignore-event") directive.scope = Directive::Scope::event;
    directive.rules.assign(words->begin() + 1, words->end());
  }
  return directives;
}

}  // namespace wolfev
