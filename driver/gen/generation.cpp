#include "driver/gen/generation.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "analyzer/unused.hpp"
#include "codegen/cpp/convert.hpp"
#include "driver/call_options.hpp"
#include "driver/option_values.hpp"
#include "driver/output.hpp"
#include "model/ascii.hpp"
#include "model/system_table.hpp"
#include "model/typed_text.hpp"
#include "model/variable_spelling.hpp"
#include "parser/binary/common_events.hpp"
#include "parser/event_file.hpp"
#include "parser/files.hpp"
#include "parser/text/event_code.hpp"

namespace wolfev {
namespace {

// In a common event of its own.
constexpr Variable function_result{Bank::own_self, 0, 10};
constexpr Variable function_temporaries{Bank::own_self, 0, 11};

Variable number_variable(std::string_view option, const std::string& text, bool is_written) {
  const std::optional<Variable> variable =
      is_typed_number(text) ? std::nullopt : parse_variable(text);
  if (variable && variable->is_string()) {
    refuse_option(option, text,
                  message("it holds a string; give a number variable",
                          "これは文字列変数です。数値の変数を指定してください"));
  }
  if (variable && (!is_written || variable->bank != Bank::system)) return *variable;
  refuse_option(option, text,
                message("give {}a variable such as CSelf10, V3, V2-6 or Self0",
                        "{}CSelf10、V3、V2-6、Self0 のような変数を指定してください",
                        is_written ? Phrase() : Phrase{"a whole number, or ", "整数か、"}));
}

[[noreturn]] void refuse_missing(std::string_view option) {
  refuse(message("{} is missing", "{} の指定がありません", option),
         message("give it a value; on the command line, --help shows examples",
                 "値を指定してください。コマンドラインでは、--help で例を確認できます"));
}

std::vector<Variable> run_of(std::string_view option, Variable first, std::size_t count,
                             std::span<const Variable> taken) {
  std::vector<Variable> run;
  for (Variable each = first; run.size() < count; ++each.index) {
    Message fault;
    if (std::ranges::count(taken, each) > 0) {
      fault = message("the code uses {} for something else", "{} はほかの用途に使われています",
                      spelling_of(each));
    }
    if (each.is_string())
      fault = message("{} holds a string", "{} は文字列変数です", spelling_of(each));
    if (!each.has_address())
      fault = message("there is no {}", "{} は存在しません", spelling_of(each));
    if (!fault.empty()) {
      refuse(message("{0} takes {1} from {2} up, but {3}",
                     "{0} は {2} から連続 {1} 個を使いますが、{3}", option, count,
                     spelling_of(first), fault),
             message("give another variable to {}", "{} に別の変数を指定してください", option));
    }
    run.push_back(each);
  }
  return run;
}

bool is_generated(std::string_view bytes) try {
  if (bytes.substr(0, bytes.find('\n')).find(cpp::banner) != std::string_view::npos) return true;
  Storage storage;
  const EventFile file = read_event_file({bytes}, storage);
  if (file.common_events.size() != 1 ||
      !(bytes.starts_with(text::block_start) || binary::is_common_export(bytes)))
    return false;
  const std::span<const Command> lines = file.common_events.front().script.commands;
  return !lines.empty() &&
         lines.front().string_at(0).ends_with(gen::signature_of(lines.subspan(1)));
} catch (const Refusal&) {
  return false;
}

}  // namespace

Generation::Generation(const GenOptions& options, const Style& style)
    : options_(options), style_(style) {
  if (options.game.paths.empty() != !options.event) {
    refuse(message("--game and --event go together", "--game と --event は両方指定してください"),
           message("name the game, and the event that the code is for",
                   "ゲームと、貼り付け先のイベントを指定します"));
  }
  ignore("--map", options.map && !options.event, {"there is no --game", "--game がないため"});
  if (!options.event) return;
  game_ = load_one(options.game);
  const bool is_on_map = options.map || game_->files.front().map;
  host_ =
      invocation_for(*game_, {options.event, options.map, is_on_map ? Typed("1") : Typed()}).event;
}

std::optional<Engine> Generation::engine() const {
  return game_ ? game_->engine : options_.game.engine;
}

gen::Expression Generation::read(const GenInput& input) {
  if (input.typed && is_typed_number(*input.typed)) {
    return number_for(input.option, *input.typed, input.least, input.most);
  }
  if (!input.typed && !makes_function()) refuse_missing(input.option);
  const Variable given =
      input.typed ? number_variable(input.option, *input.typed, false) : Variable();
  if (!makes_function()) return given;
  constexpr std::size_t most_parameters = 4;
  if (parameters_.size() == most_parameters) {
    refuse(message("a common event takes at most 4 numbers",
                   "コモンイベントの数値の引数は 4 個までです"),
           message("give a constant to one of the options, such as {}",
                   "{} など、どれかのオプションに定数を指定してください", input.option));
  }
  parameters_.emplace_back(input.name, input.choices);
  return Variable{Bank::own_self, 0, static_cast<std::int32_t>(parameters_.size() - 1)};
}

Variable Generation::writable(std::string_view option, const Typed& typed,
                              std::int32_t count) const {
  if (!typed) refuse_missing(option);
  return run_of(option, number_variable(option, *typed, true), static_cast<std::size_t>(count), {})
      .front();
}

Variable Generation::out(std::int32_t count) {
  constexpr Phrase because{"a common event has variables of its own",
                           "コモンイベントは自分のセルフ変数を使うため"};
  ignore("--out", makes_function() && options_.out, because);
  ignore("--temp", makes_function() && options_.temp, because);
  return makes_function() ? function_result : writable("--out", options_.out, count);
}

void Generation::warn(Message problem, Message advice) {
  outcome_.warnings.push_back({std::move(problem), std::move(advice)});
}

void Generation::ignore(std::string_view option, bool is_given, const Phrase& because) {
  if (is_given)
    warn(message("{0} is not used, because {1}", "{1}、{0} は使われません", option, because));
}

std::vector<Variable> Generation::temporaries_for(const gen::Recipe& recipe,
                                                  std::size_t count) const {
  std::vector<Variable> taken = recipe.inputs;
  taken.insert(taken.end(), recipe.results.begin(), recipe.results.end());
  if (!recipe.state.empty()) run_of("--counters", recipe.state.front(), recipe.state.size(), taken);
  taken.insert(taken.end(), recipe.state.begin(), recipe.state.end());

  if (makes_function()) return run_of("--temp", function_temporaries, count, taken);
  if (options_.temp) {
    std::vector<Variable> run =
        run_of("--temp", writable("--temp", options_.temp), std::max<std::size_t>(count, 1), taken);
    run.resize(count);
    return run;
  }
  if (count == 0) return {};
  if (!host_) {
    refuse(
        message("this needs {} temporary variable{}", "作業用の変数が {0} 個必要です", count,
                count == 1 ? "" : "s"),
        message("give the first of them, as in --temp CSelf90, or let --game and --event pick them",
                "--temp CSelf90 のように先頭の変数を指定するか、--game と --event "
                "で自動的に選ばせてください"));
  }
  std::vector<Variable> free =
      free_selves(ProjectFacts(*game_, CostProfile::of(game_->engine)), *host_);
  std::erase_if(free, [&](const Variable& each) { return std::ranges::count(taken, each) > 0; });
  if (free.size() < count) {
    refuse(message("temporary variables: this needs {}, but {} has {} certainly free",
                   "作業用の変数が {} 個必要ですが、{} で確実に空いているのは {} 個です", count,
                   title_of(*host_), free.size()),
           message("give the first of some others to --temp",
                   "--temp に、ほかの変数の先頭を指定してください"));
  }
  return {free.end() - static_cast<std::ptrdiff_t>(count), free.end()};
}

std::string_view Generation::keep(const Message& text, Storage& storage) const {
  const std::string& words = text.in(style_.language);
  if (options_.form != GenForm::common || options_.emit == GenLanguage::cpp)
    return storage.keep_text(words);
  const std::optional<std::string> bytes = encode_cp932(words);
  if (bytes) return storage.keep_text(*bytes);
  refuse(
      message("a .common file is Shift_JIS, which lacks a character of `{}`",
              ".common ファイルは Shift_JIS ですが、`{}` にはその範囲にない文字があります", words),
      message("rename the group", "グループの名前を変えてください"));
}

std::vector<Command> Generation::lines_of(const gen::Recipe& recipe, Storage& storage) {
  Bank bank = recipe.results.empty() ? Bank::normal : recipe.results.front().bank;
  if (host_) bank = host_->map_event != nullptr ? Bank::own_map_self : Bank::own_self;
  if (options_.temp) bank = writable("--temp", options_.temp).bank;
  const bool is_for_map = host_ && host_->map_event != nullptr;
  gen::Builder builder(
      {.results = recipe.results,
       .inputs = recipe.inputs,
       .temporaries = makes_function() ? Bank::own_self : bank,
       .slow_conditions_spread =
           !is_for_map && CostProfile::of(engine().value_or(Engine::v2)).slow_conditions_spread});
  recipe.write(builder);
  auto [draft, count] = std::move(builder).finish();
  const std::vector<Variable> temporaries = temporaries_for(recipe, count);
  if (host_) require_usable(recipe, temporaries);

  std::vector<Command> lines =
      flatten(gen::encode(std::move(draft), temporaries, storage), Blanks::closing);
  const std::string_view header = keep(gen::header_of(recipe, temporaries, lines), storage);
  lines.insert(lines.begin(), new_command(storage, Code::comment, {}, {header}));
  return lines;
}

void Generation::require_usable(const gen::Recipe& recipe,
                                const std::vector<Variable>& temporaries) {
  const ProjectFacts facts(*game_, CostProfile::of(game_->engine));
  for (const std::vector<Variable>* list :
       {&recipe.inputs, &recipe.results, &recipe.state, &temporaries}) {
    for (const Variable& each : *list | std::views::reverse) {
      if (!facts.fast_path().defined().has(each)) {
        refuse(message("the game has no {}", "このゲームには {} がありません", spelling_of(each)),
               message("give type {} of the system database at least {} records",
                       "システムDBのタイプ {} のデータ数を {} 以上にしてください",
                       static_cast<int>(normal_variable_names(each.group)), each.index + 1));
      }
      if (each.bank != Bank::own_self || host_->common_event != nullptr || makes_function())
        continue;
      refuse(
          message("a map event has no {}", "マップイベントでは {} を使えません", spelling_of(each)),
          message("use Self0 to Self9", "Self0～Self9 を使ってください"));
    }
  }
  if (!options_.temp || makes_function()) return;
  const std::vector<Variable> free = free_selves(facts, *host_);
  for (const Variable& each : temporaries) {
    if (each.bank == Bank::normal || std::ranges::count(free, each) > 0) continue;
    warn(message("{} may be in use in {}", "{1} では、{0} がすでに使われているかもしれません",
                 spelling_of(each), title_of(*host_)),
         message("leave --temp out to have free ones picked",
                 "--temp を省くと、空いている変数を選びます"));
  }
}

Project Generation::event_for(const gen::Recipe& recipe, const Message& name) {
  Project project{.engine = engine().value_or(Engine::v2), .whole = true};
  Storage& storage = *project.storage;
  CommonEvent event{.name = keep(name, storage),
                    .result = {.name = keep(message("result", "結果"), storage),
                               .self_variable = function_result.index},
                    .script = {lines_of(recipe, storage)}};
  event.script.commands.emplace_back(Code::blank, 0);
  Parameters& declared = event.parameters;
  for (const auto& [label, choices] : parameters_) {
    ++declared.number_count;
    declared.names.push_back(keep(message(label), storage));
    declared.modes.push_back(choices.empty() ? InputMode::plain : InputMode::choice);
    auto& labels = declared.option_labels.emplace_back();
    auto& values = declared.option_values.emplace_back();
    for (const Message& choice : choices) {
      values.push_back(static_cast<std::int32_t>(labels.size()));
      labels.push_back(keep(choice, storage));
    }
  }
  event.self_names = declared.names;
  event.self_names.resize(CommonEvent::self_variable_count);
  event.self_names[function_result.index] = event.result.name;
  project.files.push_back(binary::new_common_export({std::move(event)}));
  if (options_.emit == GenLanguage::cpp) project.files.front().encoding = Encoding::utf8;
  return project;
}

std::string Generation::bytes_for(const gen::Recipe& recipe, const Message& name) {
  if (options_.emit == GenLanguage::cpp) {
    const Project project = event_for(recipe, name);
    return cpp::convert_to_file(project, CostProfile::of(project.engine), {});
  }
  if (options_.form == GenForm::common)
    return write_event_file(event_for(recipe, name).files.front());
  Storage storage;
  std::string block;
  // Only CR LF is known to paste, and a file is copied from as it is.
  text::write_block(block, lines_of(recipe, storage), Encoding::utf8,
                    options_.output ? "\r\n" : "\n");
  return block;
}

Outcome Generation::finish(const gen::Recipe& recipe, const Message& name) {
  std::string bytes = bytes_for(recipe, name);
  if (options_.output && options_.output != standard_input) {
    if (options_.output->empty()) refuse(message("-o needs a path", "-o にはパスが必要です"));
    const std::filesystem::path path = path_from_utf8(*options_.output);
    if (to_lower(utf8_of(path.extension())) == ".common" && !binary::is_common_export(bytes)) {
      refuse_option("-o", *options_.output,
                    message("a .common file needs --form common",
                            ".common ファイルを作るには --form common が必要です"));
    }
    require_replaceable(path, is_generated);
    write_files({{path, bytes}});
    return std::move(outcome_);
  }
  if (options_.form == GenForm::common && options_.emit != GenLanguage::cpp && style_.is_terminal) {
    refuse(message("a .common file is not text", ".common ファイルはテキストではありません"),
           message("name a file with -o", "-o でファイル名を指定してください"));
  }
  outcome_.output = std::move(bytes);
  outcome_.kind = OutputKind::code;
  return std::move(outcome_);
}

Outcome Generation::finish(std::string table) {
  ignore("--emit", options_.emit == GenLanguage::cpp,
         {"--table takes the code's place", "--table ではコードを出力しないため"});
  outcome_.output = std::move(table);
  return std::move(outcome_);
}

}  // namespace wolfev
