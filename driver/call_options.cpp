#include "driver/call_options.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <ranges>
#include <utility>

#include "analyzer/effects.hpp"
#include "analyzer/fast_path.hpp"
#include "driver/option_values.hpp"
#include "model/ascii.hpp"
#include "model/typed_text.hpp"
#include "model/variable_spelling.hpp"
#include "parser/files.hpp"

namespace wolfev {
namespace {

std::deque<std::int32_t> numbers_for(std::string_view option,
                                     const std::vector<std::string>& lists) {
  std::deque<std::int32_t> numbers;
  for (std::string_view list : lists) {
    for (std::size_t end = 0; end != std::string_view::npos;
         list.remove_prefix(end == std::string_view::npos ? 0 : end + 1)) {
      end = list.find(',');
      numbers.push_back(number_for(option, list.substr(0, end), 0));
    }
  }
  return numbers;
}

std::string text_for(std::string_view text) {
  return decode(text, Encoding::utf8);
}

const EventFile* chosen_map(const Project& project, const std::optional<std::string>& name) {
  if (!name) return project.files.front().map ? &project.files.front() : nullptr;
  const auto base_name = [](std::string_view path) {
    const std::string file = utf8_of(path_from_utf8(text_for(path)).filename());
    return to_lower(std::string_view(file).substr(0, file.find('.')));
  };
  for (const EventFile& file : project.files) {
    if (file.map && base_name(file.path) == base_name(*name)) return &file;
  }
  refuse(message("the game has no map file `{}`", "マップファイル `{}` はありません", *name),
         message("give a file's name in MapData, such as Map000",
                 "MapData にあるファイルの名前（Map000 など）を指定してください"));
}

ScriptRef chosen_event(const Project& project, const EventFile* map, const CallOptions& options) {
  if (options.page && map == nullptr) {
    refuse(message("--page needs a map", "--page にはマップの指定が必要です"),
           message("name one with --map", "--map でマップを指定してください"));
  }
  const EventFile& file = options.page ? *map : project.files.front();
  std::vector<ScriptRef> scripts = scripts_of(file);
  if (file.map) {
    const std::int32_t page = options.page ? number_for("--page", *options.page, 1) : 1;
    std::erase_if(scripts,
                  [&](const ScriptRef& each) { return std::cmp_not_equal(*each.page, page); });
  }
  if (!options.event && !scripts.empty()) return scripts.front();

  // As in a call by name, the last of equal names wins.
  const std::string wanted = options.event.value_or("");
  const auto last = scripts.rend();
  auto found =
      std::ranges::find(scripts.rbegin(), last, parse_typed_number(wanted),
                        [](const ScriptRef& each) { return std::optional(each.event_id()); });
  if (found == last)
    found = std::ranges::find(scripts.rbegin(), last, wanted, &ScriptRef::event_name);
  if (found != last) return *found;
  Message problem = options.event
                        ? message("there is no event `{}`", "イベント `{}` はありません", wanted)
                        : message("there is no event", "イベントがありません");
  if (options.page)
    problem = message("{} with a page {}", "{}（ページ{}）", problem, *options.page);
  throw Refusal(
      {.problem = std::move(problem),
       .advice = message("give an ID or an exact name; `wolfev show` lists them",
                         "ID か正確な名前を指定してください。`wolfev show` で確認できます"),
       .file = file.path});
}

Setting setting_for(std::string_view text, const ScriptRef& event, const FastPath& fast_path) {
  const std::size_t equals = text.find('=');
  const std::string_view name = text.substr(0, equals);
  const std::optional<Variable> variable = parse_variable(name);
  if (!variable || variable->bank == Bank::random || equals == std::string_view::npos) {
    refuse(message("--set does not take `{}`", "--set に `{}` は指定できません", text),
           message("write it as V0=5, V2-6=1, CSelf10=3, Self0=1, Sys110=7 or S0=text",
                   "V0=5、V2-6=1、CSelf10=3、Self0=1、Sys110=7、S0=文字列 のように書いてください"));
  }
  if (!fast_path.defined().has(*variable)) {
    refuse(message("the game's system database does not define {}",
                   "{} は、このゲームのシステムDBで定義されていません", name));
  }
  if (variable->bank == Bank::own_self && event.common_event == nullptr) {
    refuse(message("a map event has no {}", "マップイベントに {} はありません", name));
  }
  const std::string_view value = text.substr(equals + 1);
  if (variable->is_string()) return {variable->address(), text_for(value)};
  return {variable->address(), number_for("--set", value)};
}

std::vector<Setting> arguments_for(const std::vector<std::string>& texts, const ScriptRef& event) {
  constexpr std::int32_t most = wolf::first_string_self;
  std::vector<Setting> arguments;
  std::int32_t numbers = 0;
  std::int32_t strings = 0;
  for (const std::string& text : texts) {
    const auto number =
        is_typed_number(text) ? std::optional(number_for("--arg", text)) : std::nullopt;
    const Variable self{Bank::own_self, 0,
                        number ? numbers++ : wolf::first_string_self + strings++};
    if (event.common_event == nullptr || numbers > most || strings > most) {
      refuse(message("the event cannot take the argument `{}`",
                     "このイベントに引数 `{}` は渡せません", text),
             message("a common event takes up to five numbers and five strings, a map event none",
                     "コモンイベントの引数は数値と文字列が 5 "
                     "個ずつまでです。マップイベントに引数はありません"));
    }
    arguments.push_back({self.address(), number ? Value(*number) : Value(text_for(text))});
  }
  return arguments;
}

wolf::Period period_for(std::string_view text) {
  const std::string number(text);
  char* end = nullptr;
  const double milliseconds = std::strtod(number.c_str(), &end);
  if (*end == '\0' && milliseconds >= 0.001 && milliseconds <= 60'000) {
    return {std::chrono::nanoseconds(std::llround(milliseconds * 1e6)), 1};
  }
  refuse(message("--period does not take `{}`", "--period に `{}` は指定できません", text),
         message("give milliseconds from 0.001 to 60000",
                 "0.001 から 60000 までのミリ秒を指定してください"));
}

}  // namespace

Project load_one(const Input& input) {
  Loaded loaded = load(input);
  if (!loaded.problems.empty()) throw Refusal(std::move(loaded.problems.front()));
  if (loaded.projects.size() == 1) return std::move(loaded.projects.front());
  throw Refusal({.problem = message("this folder holds {} separate games or files",
                                    "このフォルダには、別々のゲームやファイルが {} 個あります",
                                    loaded.projects.size()),
                 .advice = message("give one of them", "そのうちの 1 つを指定してください"),
                 .file = input.paths.front()});
}

Invocation invocation_for(const Project& project, const CallOptions& options) {
  Invocation request{.map = chosen_map(project, options.map)};
  request.event = chosen_event(project, request.map, options);
  for (const std::string& name : options.after) {
    if (project.files.front().map) {
      refuse(
          message("--after needs the game's common events", "--after にはコモンイベントが必要です"),
          message("give the game's folder, and the map with --map",
                  "ゲームのフォルダを指定し、マップは --map で指定してください"));
    }
    request.preparations.push_back(chosen_event(project, nullptr, {.event = name}));
  }
  request.arguments = arguments_for(options.arguments, request.event);
  const FastPath fast_path(project, CostProfile::of(project.engine));
  for (const std::string& text : options.settings) {
    request.settings.push_back(setting_for(text, request.event, fast_path));
    // Only a common event that a map event has called has these.
    if (Variable::at(request.settings.back().address)->bank == Bank::own_map_self) {
      request.plan.from_map_event = 0;
    }
  }

  // A snippet that names them is meant to be pasted where they exist.
  if (request.event.script->fragment) {
    const ScriptEffects effects(request.event);
    for (const Access& access : effects.all_accesses()) {
      if (Variable::at(access.address).value_or(Variable()).bank == Bank::own_map_self)
        request.plan.from_map_event = 0;
    }
  }

  request.input = {numbers_for("--choices", options.choices), numbers_for("--keys", options.keys)};
  for (const std::string& text : options.typed) request.input.texts.push_back(text_for(text));

  wolf::Plan& plan = request.plan;
  if (options.repeat) plan.calls = number_for("--repeat", *options.repeat, 1);
  if (options.frames) plan.frames = number_for("--frames", *options.frames, 1);
  plan.alone = options.alone;
  plan.realtime = options.realtime;
  plan.period = options.period ? period_for(*options.period)
                               : wolf::Period::per_second(project.settings.frames_per_second);
  return request;
}

}  // namespace wolfev
