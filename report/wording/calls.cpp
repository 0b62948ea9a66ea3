#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "model/views/call.hpp"
#include "report/wording/sentences.hpp"
#include "report/wording/text.hpp"

namespace wolfev::wording {
namespace {

/// A call's target in words, and the event itself where the project has it.
struct Callee {
  std::string words;
  const CommonEvent* event = nullptr;
};

Callee numbered_event(const Speaker& to, const EventFile* file, std::int32_t id) {
  const CommonEvent* event = file != nullptr ? common_event_numbered(*file, id) : nullptr;
  if (event != nullptr) {
    return {
        to.say("Common {}: [ {} ]", "コモン{}：[ {} ]", id, one_line(event->name, file->encoding)),
        event};
  }
  const bool missing = file != nullptr && to.catalog().is_complete(*file);
  return {to.say("Common {}{}", "コモン{}{}", id, when(missing, {" (missing)", "：該当無し"}))};
}

Callee relative_event(const Speaker& to, const EventFile* file, std::int32_t distance) {
  const std::string relation =
      to.say("[{} From This Common]", "[このｺﾓﾝから{}]", fmt::format("{:+}", distance));
  const CommonEvent* caller = to.script().common_event;
  if (file == nullptr || caller == nullptr) return {relation};
  const std::int64_t id = std::int64_t{caller->id} + distance;
  if (!std::in_range<std::int32_t>(id)) return {relation};
  const Callee callee = numbered_event(to, file, static_cast<std::int32_t>(id));
  return {relation + "  " + callee.words, callee.event};
}

Callee named_event(const Speaker& to, const EventFile* file, const CallTarget& target) {
  const std::string name = to.text(target.name);
  Callee callee{"[\"" + name + "\"] "};
  if (file == nullptr) return callee;
  callee.event = to.catalog().event_named(*file, name);
  if (callee.event != nullptr) {
    callee.words += to.say("<CommonEv {}> ", "<コモンEv {}> ", callee.event->id);
  } else if (to.catalog().is_complete(*file) && !target.computed_name) {
    callee.words += to.say("<missing> ", "<コモンEv 該当無し> ");
  }
  return callee;
}

std::string map_event(Speaker& to, std::int32_t id) {
  if (id < 0) to.give_up();
  const std::optional<Map>& map = to.script().file->map;
  const MapEvent* event = map ? map_event_numbered(*map, id) : nullptr;
  if (event != nullptr) return to.say("Ev{}: [ {} ]", "Ev{}：[ {} ]", id, to.text(event->name));
  return to.say("Ev{}{}", "Ev{}{}", id, when(map.has_value(), {" (missing)", "：該当無し"}));
}

Callee callee_of(Speaker& to, const EventFile* file, const Call& view, bool shows_page) {
  using Kind = CallTarget::Kind;
  const std::int32_t number = view.target.number;
  switch (view.target.kind) {
    case Kind::common_event: return numbered_event(to, file, number);
    case Kind::relative: return relative_event(to, file, number);
    case Kind::name: return named_event(to, file, view.target);
    case Kind::variable:
      return {to.say("Variable [{}]'s Ev", "変数[{}]のEv", Operand{number}) +
              to.fill(when(shows_page, {" Page[{}]", " ページ[{}]"}), view.page)};
    case Kind::map_event: break;
  }
  return {map_event(to, number) +
          to.fill(when(shows_page, {", on page {}", " > ページ{}"}), view.page)};
}

/// How the call dialog offers one argument.
struct Options {
  std::span<const std::string_view> labels;
  std::span<const std::int32_t> values;
  Encoding encoding;
  InputMode mode = InputMode::plain;

  Options(const Parameters& parameters, std::size_t index, Encoding of_labels)
      : encoding(of_labels) {
    if (index < parameters.modes.size()) mode = parameters.modes[index];
    if (index < parameters.option_labels.size()) labels = parameters.option_labels[index];
    if (index < parameters.option_values.size()) values = parameters.option_values[index];
  }

  std::optional<std::string> label(std::size_t index) const {
    if (index >= labels.size()) return std::nullopt;
    return one_line(labels[index], encoding);
  }
};

std::optional<std::string> choice_label(const Options& options, std::int32_t value) {
  for (std::size_t index = options.values.size(); index-- > 0;) {
    if (options.values[index] == value) return options.label(index);
  }
  return std::nullopt;
}

/// The values are a database, a type, and whether -1, -2 and -3 are offered under the first three
/// labels. A type given by name is the fourth label.
std::optional<std::string> record_label(const Catalog& catalog, const Options& options,
                                        std::int32_t value) {
  constexpr std::array databases{DatabaseKind::system, DatabaseKind::user,
                                 DatabaseKind::changeable};
  constexpr std::int32_t extra_labels = 3;
  if (options.values.size() < 3 || value < -extra_labels) return std::nullopt;
  if (value < 0) {
    return options.values[2] != 0 ? options.label(static_cast<std::size_t>(-value - 1))
                                  : std::nullopt;
  }
  const auto index = static_cast<std::size_t>(options.values[0]);
  if (index >= databases.size() || !catalog.knows(databases[index])) return std::nullopt;
  const std::optional<std::int32_t> type =
      options.mode == InputMode::named_database_record
          ? catalog.number_in({databases[index]}, options.label(extra_labels).value_or(""))
          : options.values[1];
  if (!type) return std::nullopt;
  return catalog.name_in({databases[index], Catalog::List::Of::records, *type}, value);
}

std::optional<std::string> argument_label(const Catalog& catalog, const Options& options,
                                          std::int32_t value) {
  switch (options.mode) {
    case InputMode::choice: return choice_label(options, value);
    case InputMode::database_record:
    case InputMode::named_database_record: return record_label(catalog, options, value);
    default: return std::nullopt;
  }
}

Phrase heading(Code code) {
  if (code == Code::call_by_name) return {"■Call Event [Name]: ", "■イベントの挿入[名]： "};
  if (code == Code::reserve_event) return {"■Reserve Next Event: ", "■次イベントの予約： "};
  return {"■Call Event: ", "■イベントの挿入： "};
}

}  // namespace

std::string call(Speaker& to, const Command& command) {
  const Call view = Call::of(command);
  const EventFile* file = to.catalog().callees_of(to.script());
  const Callee callee = callee_of(to, file, view, command.code() != Code::reserve_event);

  std::string words = to.spell(heading(command.code()));
  if (view.result) words += to.variable(*view.result) + " = ";
  words += callee.words;
  for (std::size_t k = 0; k < view.numbers.size(); ++k) {
    words += " / " + to.spell(view.numbers[k]);
    const std::optional<std::int32_t> value = view.numbers[k].constant();
    if (!value || callee.event == nullptr) continue;
    const Options options(callee.event->parameters, k, file->encoding);
    if (const auto label = argument_label(to.catalog(), options, *value)) words += ':' + *label;
  }
  for (const StringOperand& argument : view.strings) words += " / " + to.spell(argument);
  return words;
}

}  // namespace wolfev::wording
