#include "driver/optimize.hpp"

#include <fmt/format.h>

#include "analyzer/rule.hpp"
#include "driver/call_options.hpp"
#include "driver/option_values.hpp"
#include "driver/output.hpp"
#include "driver/profile_file.hpp"
#include "driver/release_copy.hpp"
#include "parser/event_file.hpp"
#include "parser/files.hpp"
#include "report/gains.hpp"

namespace wolfev {
namespace {

std::vector<const opt::Pass*> chosen_passes(const std::vector<std::string>& names) {
  std::vector<const opt::Pass*> passes;
  for (const std::string& name : names) {
    const std::vector<const opt::Pass*> found = opt::passes_for(name);
    passes.insert(passes.end(), found.begin(), found.end());
    if (!found.empty()) continue;
    refuse_option("--only", name,
                  message("give a pass, or a rule that has one: {}",
                          "書き換えの名前か、次のルールのどれかを指定してください: {}",
                          fmt::to_string(fmt::join(mendable_rules(), ", "))));
  }
  return passes;
}

/// The check that stands between a fault in a writer and the user's release.
void require_same_events(std::string_view bytes, const EventFile& wanted) {
  Storage storage;
  const auto commands = [](const ScriptRef& script) -> const auto& {
    return script.script->commands;
  };
  if (std::ranges::equal(scripts_of(read_event_file({bytes}, storage)), scripts_of(wanted), {},
                         commands, commands))
    return;
  throw Refusal(
      {.problem = message(
           "the optimized events did not read back as they were written, so nothing was kept",
           "書き出したイベントを読み直すと内容が違ったため、何も出力しませんでした"),
       .advice = message("this is a fault in wolfev: please report it",
                         "wolfev の不具合です。報告をお願いします"),
       .file = wanted.path});
}

std::string checked_bytes(const EventFile& file) {
  std::string bytes = write_event_file(file);
  require_same_events(bytes, file);
  return bytes;
}

bool is_lone_text(const Project& project) {
  return project.files.size() == 1 &&
         std::holds_alternative<TextLayout>(project.files.front().layout);
}

bool has_changed(const EventFile& file, const opt::Gains& gains) {
  return std::ranges::any_of(
      gains.events, [&](const opt::EventGain& event) { return event.script.file == &file; });
}

Project load_to_optimize(const Input& input) {
  Project project = load_one(input);
  // Every game has a map. If none was found, they lie where they cannot be read, as in an archive.
  const auto is_map = [](const EventFile& file) { return file.map.has_value(); };
  project.whole = input.whole || (project.whole && std::ranges::any_of(project.files, is_map));
  for (const EventFile& file : project.files) {
    if (std::holds_alternative<TextLayout>(file.layout) || file.engine <= project.engine) continue;
    throw Refusal({.problem = message(
                       "this file was saved for engine {}, and --engine {} is too old to run it",
                       "このファイルは Ver{} 用に保存されており、--engine {} では動きません",
                       name_of(file.engine), name_of(project.engine)),
                   .advice = message("leave --engine out", "--engine の指定を外してください"),
                   .file = file.path});
  }
  return project;
}

}  // namespace

std::vector<std::string> mendable_rules() {
  std::vector<std::string> rules;
  for (const Rule* rule : all_rules()) {
    if (!opt::passes_for(rule->name).empty()) rules.emplace_back(rule->name);
  }
  return rules;
}

Outcome optimize_apart(const Input& input, const OptimizeOptions& options, const Style& style) {
  Project project = load_to_optimize(input);
  Outcome outcome{.kind = OutputKind::code};
  const CostProfile profile = profile_for(project, outcome.warnings);
  const opt::Gains gains = opt::optimize(project, profile, chosen_passes(options.only));
  outcome.remarks = gains_text(gains, options.explains, style);
  for (const EventFile& file : project.files) {
    if (is_lone_text(project) && file.path == input.paths.front()) {
      outcome.output = checked_bytes(file);
    } else if (has_changed(file, gains)) {
      write_files(
          {{path_from_utf8(options.output.value() + '/' + file.path), checked_bytes(file)}});
    }
  }
  return outcome;
}

Outcome optimize(const Input& input, const OptimizeOptions& options, const Style& style) {
  const std::vector<const opt::Pass*> only = chosen_passes(options.only);
  Project project = load_to_optimize(input);
  std::optional<ReleaseCopy> copy;
  if (options.output && options.output != standard_input) {
    copy.emplace(path_from_utf8(input.paths.front()), path_from_utf8(*options.output));
  } else if (!is_lone_text(project)) {
    refuse(message("-o is missing", "-o の指定がありません"),
           message("name a new folder or file for the optimized copy, as in -o release",
                   "-o release のように、最適化したコピーの出力先を指定してください"));
  }

  Outcome outcome;
  const CostProfile profile = profile_for(project, outcome.warnings);
  const opt::Gains gains = opt::optimize(project, profile, only);
  std::string report = options.format == GainsFormat::json
                           ? gains_json(gains, style.language)
                           : gains_text(gains, options.explains, style);
  if (!copy) {
    outcome.output = checked_bytes(project.files.front());
    outcome.kind = OutputKind::code;
    outcome.remarks = std::move(report);
    return outcome;
  }
  for (const EventFile& file : project.files) {
    if (!has_changed(file, gains) && file.path != standard_input &&
        copy->holds(path_from_utf8(file.path)))
      continue;
    require_same_events(copy->replace(path_from_utf8(file.path), write_event_file(file)), file);
  }
  copy->finish();
  outcome.output = std::move(report);
  outcome.kind = data_if(options.format == GainsFormat::json);
  return outcome;
}

}  // namespace wolfev
