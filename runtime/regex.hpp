#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/regex_program.hpp"
#include "runtime/text.hpp"

namespace wolf {
namespace regex {

/// Backtracks on a stack of its own, and never tries one choice twice at one position. Where that
/// does not bound the work, a count of steps does.
class Matcher {
 public:
  Matcher(std::string_view pattern, std::string_view text)
      : program_(Compiler(pattern).compile()),
        text_(text),
        slots_(static_cast<std::size_t>(program_.slots), unset) {
    constexpr std::uint64_t most_bits = std::uint64_t{1} << 28U;
    const std::uint64_t bits = std::uint64_t{program_.steps.size()} * (text.size() + 1);
    if (!program_.has_context && bits <= most_bits) tried_.resize(static_cast<std::size_t>(bits));
  }

  bool matches_whole() {
    program_.steps.insert(program_.steps.end() - 1, {Step::Kind::text_end});
    if (!tried_.empty()) tried_.resize(tried_.size() + text_.size() + 1);
    return run(0, 0);
  }

  /// The first match that starts at `from` or later.
  bool search(std::size_t from) {
    std::ranges::fill(slots_, unset);
    // Choices at the end of the last match may have led to it, and so have not failed.
    for (std::size_t step = 0; !tried_.empty() && step < program_.steps.size(); ++step) {
      tried_[from * program_.steps.size() + step] = false;
    }
    while (!run(0, from)) {
      if (from == text_.size()) return false;
      take_character(text_, from);
    }
    return true;
  }

  std::size_t groups() const { return static_cast<std::size_t>(program_.groups); }
  std::size_t start() const { return slots_[0]; }
  std::size_t end() const { return slots_[1]; }

  std::string_view group(std::size_t number) const {
    const std::size_t first = slots_[2 * number];
    const std::size_t last = slots_[2 * number + 1];
    return last == unset || first > last ? "" : text_.substr(first, last - first);
  }

 private:
  static constexpr std::size_t unset = std::string_view::npos;

  /// A choice to come back to, or a slot's old value.
  struct Retreat {
    bool restores_slot;
    int index;
    std::size_t position;
  };

  bool run(int step, std::size_t position) {
    std::vector<Retreat> retreats{{false, step, position}};
    while (!retreats.empty()) {
      const Retreat next = retreats.back();
      retreats.pop_back();
      if (next.restores_slot) {
        slots_[static_cast<std::size_t>(next.index)] = next.position;
      } else if (advance(next.index, next.position, retreats)) {
        return true;
      }
    }
    return false;
  }

  bool advance(int index, std::size_t at, std::vector<Retreat>& retreats) {
    using enum Step::Kind;
    for (;;) {
      spend(1, retreats);
      const auto [kind, value] = program_.steps[static_cast<std::size_t>(index)];
      switch (kind) {
        case accept: return true;
        case jump: index += value; break;
        case try_next:
        case try_jump:
          if (!first_try(index, at)) return false;
          retreats.push_back({false, index + (kind == try_next ? value : 1), at});
          index += kind == try_next ? 1 : value;
          break;
        case ahead:
        case not_ahead:
          if (run(index + 1, at) != (kind == ahead)) return false;
          index += value;
          break;
        default:
          if (!passes(kind, static_cast<std::size_t>(value), at, retreats)) return false;
          ++index;
      }
    }
  }

  bool passes(Step::Kind kind, std::size_t value, std::size_t& at, std::vector<Retreat>& retreats) {
    using enum Step::Kind;
    switch (kind) {
      case character:
        spend(program_.sets[value].ranges.size() / 8, retreats);
        return at < text_.size() && program_.sets[value].has(take_character(text_, at));
      case mark:
        retreats.push_back({true, static_cast<int>(value), std::exchange(slots_[value], at)});
        return true;
      case moved: return slots_[value] != at;
      case text_start: return at == 0;
      case text_end: return at == text_.size();
      case word_edge: return (is_word(at - 1) != is_word(at)) == (value != 0);
      default:
        spend(group(value).size() / 64, retreats);
        if (!text_.substr(at).starts_with(group(value))) return false;
        at += group(value).size();
        return true;
    }
  }

  bool is_word(std::size_t at) const {
    return at < text_.size() && words_.has(static_cast<unsigned char>(text_[at]));
  }

  bool first_try(int step, std::size_t at) {
    if (tried_.empty()) return true;
    const std::size_t bit = at * program_.steps.size() + static_cast<std::size_t>(step);
    if (tried_[bit]) return false;
    tried_[bit] = true;
    return true;
  }

  void spend(std::size_t steps, const std::vector<Retreat>& retreats) {
    constexpr std::size_t most_steps = 50'000'000;
    constexpr std::size_t most_retreats = 4'000'000;
    steps_ += steps;
    if (steps_ > most_steps || retreats.size() > most_retreats) {
      give_up("a regular expression takes too long", "正規表現の処理が終わりません");
    }
  }

  Program program_;
  std::string_view text_;
  std::vector<std::size_t> slots_;
  std::vector<bool> tried_;
  CharacterSet words_ = CharacterSet::of_words();
  std::size_t steps_ = 0;
};

/// `$1` to `$9` stand for the groups, `$&` for the match and `$$` for a dollar sign.
inline void append_replacement(std::string& result, std::string_view with, const Matcher& match) {
  for (std::size_t at = 0; at < with.size(); ++at) {
    const char next = with[at] == '$' && at + 1 < with.size() ? with[at + 1] : '\0';
    if (next == '&' || (next >= '1' && next <= '9')) {
      append(result, match.group(next == '&' ? 0 : static_cast<std::size_t>(next - '0')));
      ++at;
    } else {
      append(result, with.substr(at, 1));
      if (next == '$') ++at;
    }
  }
}

}  // namespace regex

inline bool regex_matches(std::string_view text, std::string_view pattern) {
  return regex::Matcher(pattern, text).matches_whole();
}

/// The first group of the first match; the whole match if the pattern has no group.
inline std::string regex_extracted(std::string_view text, std::string_view pattern) {
  regex::Matcher matcher(pattern, text);
  return std::string(matcher.search(0) ? matcher.group(matcher.groups() > 1 ? 1 : 0) : "");
}

inline std::string regex_replaced(std::string_view text, std::string_view pattern,
                                  std::string_view with) {
  regex::Matcher matcher(pattern, text);
  std::string result;
  std::size_t copied = 0;
  for (std::size_t from = 0; matcher.search(from);) {
    append(result, text.substr(copied, matcher.start() - copied));
    regex::append_replacement(result, with, matcher);
    copied = from = matcher.end();
    if (matcher.start() < from) continue;
    if (from == text.size()) break;
    regex::take_character(text, from);
  }
  append(result, text.substr(copied));
  return result;
}

}  // namespace wolf
