#include "analyzer/directives.hpp"

#include <algorithm>

#include "model/ascii.hpp"
#include "model/typed_text.hpp"

namespace wolfev {
namespace {

constexpr std::string_view lead = "wolfev";

bool names_wolfev(std::string_view bytes) {
  // Finding one letter is far quicker than comparing at every byte.
  for (const char first : {'w', 'W'}) {
    for (auto at = bytes.find(first); at != std::string_view::npos;
         at = bytes.find(first, at + 1)) {
      if (equal_in_any_case(bytes.substr(at, lead.size()), lead)) return true;
    }
  }
  return false;
}

/// The words after `wolfev:` in one line of a comment, up to any `--` or `#` that starts the
/// author's reason. Without the colon, only a line that goes on with `ignore` is meant for wolfev.
std::optional<std::vector<std::string>> words_of(std::string_view line) {
  std::string text = to_lower(narrowed(line));
  text.erase(0, text.find_first_not_of(" \t"));
  if (!text.starts_with(lead)) return std::nullopt;
  text.erase(0, text.find_first_not_of(" \t", lead.size()));
  if (!text.starts_with(':') && !text.starts_with("ignore")) return std::nullopt;
  text.resize(std::min({text.find("--"), text.find('#'), text.size()}));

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
    const std::string_view bytes = lines[line].string_at(0);
    if (!names_wolfev(bytes)) continue;
    target = std::max(target, line);
    while (target < lines.size() && lines[target].code() == Code::comment) ++target;
    const std::string text = decode(bytes, script.ref().file->encoding);
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
      end = text.find('\n', start);
      const auto words = words_of(std::string_view(text).substr(start, end - start));
      if (!words) continue;
      Directive& directive = directives.emplace_back(Directive{.comment = line, .target = target});
      if (words->size() < 2) continue;
      if (words->front() == "ignore") directive.scope = Directive::Scope::next_line;
      if (words->front() == "ignore-event") directive.scope = Directive::Scope::event;
      directive.rules.assign(words->begin() + 1, words->end());
    }
  }
  return directives;
}

}  // namespace wolfev
