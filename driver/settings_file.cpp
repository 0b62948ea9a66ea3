#include "driver/settings_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "analyzer/rule.hpp"
#include "model/ascii.hpp"
#include "model/suggestion.hpp"
#include "parser/files.hpp"

namespace wolfev {
namespace {

TextPosition place_of(const toml::source_region& region) {
  return {region.begin.line, region.begin.column};
}

/// The word's place among the known ones.
template <std::size_t count>
std::size_t pick(std::string_view word, const std::array<std::string_view, count>& known,
                 const toml::source_region& region, const Phrase& what) {
  const auto found = std::ranges::find(known, word);
  if (found != known.end()) return static_cast<std::size_t>(found - known.begin());
  refuse(message("there is no {} `{}`", "`{1}` という{0}はありません", what, word),
         suggest(word, known)
             .value_or(message("write one of {}", "{} のいずれかを書いてください",
                               fmt::to_string(fmt::join(known, ", ")))),
         place_of(region));
}

template <std::size_t count>
std::size_t pick(const toml::key& key, const std::array<std::string_view, count>& known) {
  return pick(key.str(), known, key.source(), {"key", "キー"});
}

[[noreturn]] void refuse_value(const toml::key& key, const toml::node& value,
                               const Phrase& wanted) {
  refuse(message("`{}` must be {}", "`{}` には{}を書いてください", key.str(), wanted),
         message("docs/settings.md has an example", "書き方の例は docs/ja/settings.md にあります"),
         place_of(value.source()));
}

void read_levels(const toml::table& table, LintSettings& settings) {
  constexpr std::array<std::string_view, 4> levels{level_names[0], level_names[1], level_names[2],
                                                   "off"};
  for (const auto& [key, value] : table) {
    const Rule* rule = find_rule(key.str());
    if (rule == nullptr) {
      refuse(message("there is no rule `{}`", "`{}` というルールはありません", key.str()),
             suggest_rule(key.str()), place_of(key.source()));
    }
    if (!value.is_string())
      refuse_value(key, value,
                   {R"("error", "warning", "note" or "off")",
                    R"( "error"、"warning"、"note"、"off" のいずれか)"});
    const std::size_t level =
        pick(to_lower(**value.as_string()), levels, value.source(), {"level", "レベル"});
    settings.levels[rule->name] =
        level < level_names.size() ? std::optional(static_cast<Level>(level)) : std::nullopt;
  }
}

void read_thresholds(const toml::table& table, LintSettings& settings) {
  constexpr std::array<std::string_view, 4> keys{"least-scan", "huge-scan", "frame-cost",
                                                 "run-cost"};
  constexpr double most = 1e9;
  Thresholds& thresholds = settings.thresholds;
  for (const auto& [key, value] : table) {
    const std::size_t which = pick(key, keys);
    const double number = value.value_or(-1.0);
    if (std::isnan(number) || number < 1 || number > most)
      refuse_value(key, value, {"a number from 1 to 1,000,000,000", " 1～1000000000 の数値"});
    if (which < 2) {
      (which == 0 ? thresholds.least_scan : thresholds.huge_scan) =
          static_cast<std::size_t>(number);
    } else {
      (which == 2 ? thresholds.frame_cost : thresholds.run_cost) = number;
    }
  }
}

/// An ID, or a range of IDs such as "48-213".
std::optional<std::pair<std::int32_t, std::int32_t>> ids_in(const std::string& text) {
  const std::size_t dash = text.find('-');
  const auto first = parse_integer<std::int32_t>(text.substr(0, dash));
  const auto last = parse_integer<std::int32_t>(text.substr(dash + 1));
  if (!first || !last) return std::nullopt;
  return std::minmax(*first, *last);
}

void read_ignored(const toml::table& table, LintSettings& settings) {
  constexpr std::array<std::string_view, 2> keys{"common-events", "maps"};
  for (const auto& [key, value] : table) {
    const bool is_maps = pick(key, keys) == 1;
    const Phrase wanted =
        is_maps ? Phrase{R"(a list of file names, such as ["Map001"])",
                         R"( ["Map001"] のようなファイル名のリスト)"}
                : Phrase{R"(a list of IDs, ranges and names, such as [3, "48-213", "Menu"])",
                         R"( [3, "48-213", "メニュー"] のような ID、範囲、名前のリスト)"};
    if (!value.is_array()) refuse_value(key, value, wanted);
    for (const toml::node& item : *value.as_array()) {
      if (!item.is_string() && (is_maps || !item.is_integer())) refuse_value(key, item, wanted);
      const std::string text =
          item.is_string() ? **item.as_string() : std::to_string(**item.as_integer());
      settings.ignored.push_back({text, is_maps, ids_in(text), place_of(item.source())});
    }
  }
}

/// The library explains only in English, and in its own terms.
Message advice_on(std::string_view text, const toml::source_position& at) {
  for (std::size_t line = 1; line < at.line; ++line) text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, text.find_first_of("#\r\n"));
  const std::size_t equals = text.find('=');
  const std::size_t start = text.find_first_not_of(" \t", equals + 1);
  const bool is_bare_word = equals != std::string_view::npos && start != std::string_view::npos &&
                            text.find_first_of("\"'[", start) == std::string_view::npos &&
                            to_lower(text[start]) >= 'a' && to_lower(text[start]) <= 'z';
  if (is_bare_word) {
    const std::string_view word = text.substr(start, text.find_last_not_of(" \t") + 1 - start);
    return message(R"(put the word in quotes: "{}")",
                   R"(値を "{}" のように半角の引用符で囲んでください)", word);
  }
  return message(
      "write each line as `key = value`, with words in quotes; check that the quotes and brackets "
      "pair, and that no sign or space is a full-width one",
      "各行は `キー = 値` "
      "の形で書き、文字列は引用符で囲みます。引用符や括弧の対応と、記号や空白が全角になっていないか"
      "を確認してください");
}

toml::table parse(std::string_view text) try {
  if (find_invalid_utf8(text)) {
    refuse(message("the settings are not UTF-8", "設定ファイルの文字コードが UTF-8 ではありません"),
           message("save the file as UTF-8", "UTF-8 で保存し直してください"));
  }
  return toml::parse(text);
} catch (const toml::parse_error& error) {
  refuse(message("the settings are not valid TOML: {}",
                 "設定ファイルの書き方に誤りがあります（{}）", error.description()),
         advice_on(text, error.source().begin), place_of(error.source()));
}

}  // namespace

std::filesystem::path settings_path(const std::filesystem::path& game_folder) {
  return (game_folder / "wolfev.toml").lexically_normal();
}

LintSettings read_settings(const std::filesystem::path& path) try {
  constexpr std::array<std::string_view, 3> sections{"levels", "thresholds", "ignore"};
  constexpr std::array readers{read_levels, read_thresholds, read_ignored};
  Storage storage;
  const toml::table file = parse(read_bytes(path, storage));
  LintSettings settings;
  for (const auto& [key, section] : file) {
    const std::size_t which = pick(key.str(), sections, key.source(), {"section", "セクション"});
    if (!section.is_table())
      refuse_value(
          key, section,
          {"a section, in brackets on a line of its own", "、[ ] で囲んだセクションの見出し"});
    readers[which](*section.as_table(), settings);
  }
  return settings;
} catch (Refusal& refusal) {
  refusal.diagnostic.file = utf8_of(path);
  throw;
}

void warn_of_idle_entries(const LintSettings& settings, const std::filesystem::path& path,
                          const Project& project, std::vector<Diagnostic>& warnings) {
  if (settings.ignored.empty()) return;
  const std::vector<ScriptRef> scripts = project.scripts();
  for (const IgnoreEntry& entry : settings.ignored) {
    if (std::ranges::any_of(scripts, [&](const ScriptRef& each) { return entry.covers(each); }))
      continue;
    std::vector<std::string> names;
    for (const EventFile& file : project.files) {
      if (entry.is_map && file.map) names.push_back(map_key(file.path));
    }
    const std::string written = entry.is_map ? map_key(entry.text) : entry.text;
    // A map may have no events yet.
    if (std::ranges::count(names, written) > 0) continue;
    for (const ScriptRef& script : scripts) {
      if (!entry.is_map && !entry.ids && script.common_event != nullptr)
        names.push_back(script.event_name());
    }
    warnings.push_back(
        {message("the game has no {} `{}` to ignore",
                 "無視する対象の{} `{}` は、このゲームにありません",
                 entry.is_map ? Phrase{"map", "マップ"} : Phrase{"common event", "コモンイベント"},
                 entry.text),
         suggest(written, std::vector<std::string_view>(names.begin(), names.end()))
             .value_or(message("correct the entry, or remove it", "書き直すか、削除してください")),
         entry.place, utf8_of(path)});
  }
}

}  // namespace wolfev
