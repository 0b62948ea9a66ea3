#include "report/wording/event_settings.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "report/wording/operators.hpp"
#include "report/wording/speaker.hpp"

namespace wolfev {
namespace wording {
namespace {

constexpr std::array<Phrase, 4> triggers{{
    {"Call Only", "呼び出しのみ"},
    {"Autorun", "自動実行"},
    {"Parallel", "並列実行"},
    {"Parallel (Always)", "並列実行(常時)"},
}};

constexpr std::array<Phrase, 5> page_triggers{{
    {"Confirm Key", "決定キーで実行"},
    {"Autorun", "自動実行"},
    {"Parallel", "並列実行"},
    {"Player Touch", "プレイヤー接触"},
    {"Event Touch", "イベント接触"},
}};

constexpr std::size_t parameters_of_a_kind = 5;

std::string term_or_number(Speaker& to, const auto& table, auto key) {
  const Phrase phrase = to.term(table, key);
  return phrase.empty() ? fmt::format("({})", static_cast<int>(key)) : to.spell(phrase);
}

std::string trigger(Speaker& to, const auto& table, auto key) {
  return to.say("Trigger: {}", "起動条件：{}", term_or_number(to, table, key));
}

std::string start_test(Speaker& to, std::int32_t variable, const auto& condition) {
  return to.say(" / {0} {1} {2}", " / {0} が {2} {1}", Operand{variable},
                term_or_number(to, comparisons, condition.comparison()), Operand{condition.value});
}

/// A self variable under the name that it has for callers.
std::string labelled(const Speaker& to, std::int32_t self, std::string_view label) {
  return fmt::format("CSelf{}{}", self, label.empty() ? "" : '[' + to.text(label) + ']');
}

std::vector<std::string> parameter_list(const Speaker& to, const Parameters& parameters) {
  std::vector<std::string> list;
  const auto add = [&](std::size_t first, std::size_t count) {
    for (std::size_t self = first; self < first + std::min(count, parameters_of_a_kind); ++self) {
      const std::string_view name = self < parameters.names.size() ? parameters.names[self] : "";
      list.push_back(labelled(to, static_cast<std::int32_t>(self), name));
    }
  };
  add(0, parameters.number_count);
  add(parameters_of_a_kind, parameters.string_count);
  return list;
}

std::vector<std::string> settings_of(Speaker& to, const CommonEvent& event) {
  std::vector<std::string> lines;
  if (const Trigger start = event.condition.trigger(); start != Trigger::called) {
    lines.push_back(trigger(to, triggers, start));
    if (start != Trigger::always_parallel)
      lines.back() += start_test(to, event.condition.variable, event.condition);
  }
  if (const auto list = parameter_list(to, event.parameters); !list.empty()) {
    lines.push_back(to.say("Arguments: {}", "引数：{}", fmt::to_string(fmt::join(list, " / "))));
  }
  if (const EventResult& result = event.result; result.self_variable >= 0) {
    lines.push_back(
        to.say("Result: {}", "返値：{}", labelled(to, result.self_variable, result.name)));
  }
  return lines;
}

std::vector<std::string> settings_of(Speaker& to, const Page& page) {
  std::string tests;
  for (const PageCondition& condition : page.conditions) {
    if (condition.in_use()) tests += start_test(to, condition.address(), condition);
  }
  if (page.trigger == PageTrigger::confirm_key && tests.empty()) return {};
  return {trigger(to, page_triggers, page.trigger) + tests};
}

}  // namespace
}  // namespace wording

std::vector<std::string> event_settings(const Project& project, const ScriptRef& script,
                                        Language language) {
  const wording::Catalog catalog(project);
  wording::Speaker to(catalog, script, language);
  if (script.common_event != nullptr) return wording::settings_of(to, *script.common_event);
  return wording::settings_of(to, script.map_event->pages[*script.page - 1]);
}

}  // namespace wolfev
