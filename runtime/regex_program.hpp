#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/fault.hpp"
#include "runtime/text.hpp"

// The engine's dialect is undocumented. This is ECMAScript's, which its examples fit.

namespace wolf::regex {

/// Reads one character of UTF-8 and steps past it.
constexpr char32_t take_character(std::string_view text, std::size_t& at) {
  const std::size_t first = at++;
  while (at < text.size() && continues_character(text[at])) ++at;
  const std::size_t length = std::min<std::size_t>(at - first, 4);
  char32_t character =
      static_cast<unsigned char>(text[first]) & (0xFFU >> (length > 1 ? length : 0));
  for (const char byte : text.substr(first + 1, length - 1)) {
    character = character << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  return character;
}

struct CharacterSet {
  std::vector<std::pair<char32_t, char32_t>> ranges{};
  bool inverted = false;

  bool has(char32_t character) const {
    return inverted != std::ranges::any_of(ranges, [&](const auto& range) {
             return character >= range.first && character <= range.second;
           });
  }

  void add(const CharacterSet& sorted) {
    if (!sorted.inverted) {
      ranges.insert(ranges.end(), sorted.ranges.begin(), sorted.ranges.end());
      return;
    }
    char32_t next = 0;
    for (const auto& [first, last] : sorted.ranges) {
      ranges.emplace_back(next, first - 1);
      next = last + 1;
    }
    ranges.emplace_back(next, U'\U0010FFFF');
  }

  static CharacterSet of_words() { return {{{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}}}; }
};

/// Distances count steps from this one, so that a piece of a program can be copied.
struct Step {
  enum class Kind : std::uint8_t {
    character,  ///< of set `value`
    jump,       ///< by `value`
    try_next,   ///< and on failure jump by `value`
    try_jump,   ///< by `value`, and on failure go on
    mark,       ///< the position in slot `value`
    moved,      ///< since the mark in slot `value`
    repeat_group,
    text_start,
    text_end,
    word_edge,  ///< or with `value` 0, none
    ahead,      ///< the steps up to distance `value` match here
    not_ahead,
    accept,
  };

  Kind kind = Kind::accept;
  int value = 0;
};

using Steps = std::vector<Step>;

struct Program {
  /// Group n marks slots 2n and 2n + 1. Slots from here up guard loops against empty rounds.
  static constexpr int first_guard = 200;

  Steps steps{};
  std::vector<CharacterSet> sets{};
  int groups = 1;
  int slots = first_guard;
  /// Whether a step's outcome depends on more than the position.
  bool has_context = false;
};

class Compiler {
 public:
  explicit Compiler(std::string_view pattern) : pattern_(pattern) {}

  Program compile() && {
    program_.steps = captured(0, alternatives(0));
    if (at_ < pattern_.size()) reject();
    program_.steps.push_back({});
    return std::move(program_);
  }

 private:
  using enum Step::Kind;
  static constexpr int deepest = 100;
  static constexpr int most_steps = 100'000;
  static constexpr int unbounded = -1;

  [[noreturn]] void reject() const {
    error("`{}` is not a valid regular expression", "`{}` は正しい正規表現ではありません",
          pattern_);
  }

  static void require_room(bool fits) {
    if (!fits) give_up("a regular expression is too large", "正規表現が大きすぎます");
  }

  bool take(std::string_view token) {
    const bool found = pattern_.substr(at_).starts_with(token);
    if (found) at_ += token.size();
    return found;
  }

  bool next_is(std::string_view any) const {
    return at_ < pattern_.size() && any.find(pattern_[at_]) != std::string_view::npos;
  }

  char32_t next_character() {
    if (at_ == pattern_.size()) reject();
    return take_character(pattern_, at_);
  }

  static int size(const Steps& steps) { return static_cast<int>(steps.size()); }

  static void add(Steps& steps, const Steps& more) {
    require_room(size(steps) + size(more) <= most_steps);
    steps.insert(steps.end(), more.begin(), more.end());
  }

  static Steps between(Step first, const Steps& inside, Step last) {
    Steps steps{first};
    add(steps, inside);
    steps.push_back(last);
    return steps;
  }

  static Steps captured(int group, const Steps& inside) {
    return between({mark, 2 * group}, inside, {mark, 2 * group + 1});
  }

  Steps alternatives(int depth) {
    require_room(depth <= deepest);
    Steps steps;
    std::vector<std::size_t> exits;
    for (;;) {
      Steps branch;
      while (at_ < pattern_.size() && !next_is("|)")) add(branch, repeated(atom(depth)));
      if (!take("|")) {
        add(steps, branch);
        break;
      }
      add(steps, between({try_next, size(branch) + 2}, branch, {jump}));
      exits.push_back(steps.size() - 1);
    }
    for (const std::size_t exit : exits) steps[exit].value = static_cast<int>(steps.size() - exit);
    return steps;
  }

  int count() {
    if (!next_is("0123456789")) reject();
    int value = 0;
    while (next_is("0123456789")) value = std::min(value * 10 + pattern_[at_++] - '0', most_steps);
    return value;
  }

  Steps repeated(Steps once) {
    if (take("*")) return repeated(std::move(once), 0, unbounded);
    if (take("+")) return repeated(std::move(once), 1, unbounded);
    if (take("?")) return repeated(std::move(once), 0, 1);
    if (!take("{")) return once;
    const int least = count();
    int most = least;
    if (take(",")) most = next_is("}") ? unbounded : count();
    if (!take("}") || (most != unbounded && most < least)) reject();
    return repeated(std::move(once), least, most);
  }

  Steps repeated(Steps once, int least, int most) {
    const Step::Kind choose = take("?") ? try_jump : try_next;
    Steps steps;
    for (int k = 0; k < least && !once.empty(); ++k) add(steps, once);
    if (most == unbounded) {
      if (size(once) != 1 || once[0].kind != character) {
        const int guard = program_.slots++;
        once = between({mark, guard}, once, {moved, guard});
      }
      add(steps, between({choose, size(once) + 2}, once, {jump, -size(once) - 1}));
    }
    require_room(std::int64_t{most - least} * (size(once) + 1) <= most_steps);
    for (int left = most - least; left > 0; --left) {
      steps.push_back({choose, left * (size(once) + 1)});
      add(steps, once);
    }
    return steps;
  }

  Steps atom(int depth) {
    if (next_is("*+?{")) reject();
    if (take("^")) return {{text_start}};
    if (take("$")) return {{text_end}};
    if (take("\\b")) return {{word_edge, 1}};
    if (take("\\B")) return {{word_edge, 0}};
    if (take("(")) return group(depth + 1);
    if (take("\\")) {
      if (next_is("123456789")) {
        program_.has_context = true;
        return {{repeat_group, pattern_[at_++] - '0'}};
      }
      return one_of(escaped());
    }
    if (take(".")) return one_of({{{'\n', '\n'}, {'\r', '\r'}}, true});
    return one_of(take("[") ? bracketed() : only(next_character()));
  }

  Steps group(int depth) {
    const auto inside = [&] {
      Steps steps = alternatives(depth);
      if (!take(")")) reject();
      return steps;
    };
    if (take("?:")) return inside();
    if (const bool wanted = take("?="); wanted || take("?!")) {
      program_.has_context = true;
      const Steps steps = inside();
      return between({wanted ? ahead : not_ahead, size(steps) + 2}, steps, {accept});
    }
    const int number = program_.groups++;
    require_room(2 * number < Program::first_guard);
    return captured(number, inside());
  }

  Steps one_of(CharacterSet set) {
    program_.sets.push_back(std::move(set));
    return {{character, static_cast<int>(program_.sets.size()) - 1}};
  }

  static CharacterSet only(char32_t one) { return {{{one, one}}}; }

  char32_t hexadecimal(std::size_t digits) {
    const std::string_view text = pattern_.substr(at_, digits);
    std::uint32_t value = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr;
    if (static_cast<std::size_t>(end - text.data()) != digits) reject();
    at_ += digits;
    return value;
  }

  CharacterSet escaped() {
    switch (const char32_t letter = next_character()) {
      case 'd':
      case 'D': return {{{'0', '9'}}, letter == 'D'};
      case 'w':
      case 'W': return {CharacterSet::of_words().ranges, letter == 'W'};
      case 's':
      case 'S': return {{{'\t', '\r'}, {' ', ' '}, {U'\u3000', U'\u3000'}}, letter == 'S'};
      case 'n': return only('\n');
      case 'r': return only('\r');
      case 't': return only('\t');
      case 'f': return only('\f');
      case 'v': return only('\v');
      case 'x': return only(hexadecimal(2));
      case 'u': return only(hexadecimal(4));
      default: return only(letter);
    }
  }

  CharacterSet bracketed() {
    const auto member = [&] { return take("\\") ? escaped() : only(next_character()); };
    CharacterSet set{{}, take("^")};
    while (!take("]")) {
      CharacterSet next = member();
      if (!pattern_.substr(at_).starts_with("-]") && take("-")) {
        next = {{{next.ranges[0].first, member().ranges[0].second}}};
        if (next.ranges[0].first > next.ranges[0].second) reject();
      }
      set.add(next);
    }
    return set;
  }

  std::string_view pattern_;
  std::size_t at_ = 0;
  Program program_;
};

}  // namespace wolf::regex
