#include "driver/refs.hpp"

#include <set>
#include <tuple>
#include <utility>

#include "driver/things.hpp"
#include "report/references.hpp"

namespace wolfev {
namespace {

/// One for each line and use, however many of its arguments name the thing.
std::vector<Reference> select(const std::vector<Reference>& all, bool certain, auto is_wanted) {
  std::set<std::tuple<const Script*, std::optional<Line>, std::optional<Reference::Use>>> seen;
  std::vector<Reference> chosen;
  for (const Reference& reference : all) {
    if (reference.is_certain != certain || !is_wanted(reference.things)) continue;
    const Script* script = reference.script ? reference.script->script : nullptr;
    if (seen.emplace(script, reference.line, certain ? std::optional(reference.use) : std::nullopt)
            .second)
      chosen.push_back(reference);
  }
  return chosen;
}

std::string report(const RefsRequest& request, const Project& project, const Style& style) {
  const ProjectFacts facts(project, CostProfile::of(project.engine));
  const std::vector<Reference> all = all_references(facts);
  const bool as_json = request.format == RefsFormat::json;
  if (!request.thing) {
    const Unused unused = find_unused(facts, all);
    const std::size_t possible = select(all, false, [](const Things& things) {
                                   return things.kind != Things::Kind::picture;
                                 }).size();
    return as_json ? unused_json(project, unused, possible, style.language)
                   : render_unused(project, unused, possible, style);
  }
  const NamedThing thing = find_thing(facts, *request.thing, request.owner, style.language);
  const auto is_wanted = [&](const Things& things) { return things.overlaps(thing.things); };
  const ReferenceReport found{project, thing.name, select(all, true, is_wanted),
                              select(all, false, is_wanted)};
  return as_json ? references_json(found, style.language)
                 : render_references(found, request.in_full, style);
}

}  // namespace

Outcome list_references(const RefsRequest& request, const Style& style) {
  Loaded loaded = load(request.input);
  // An answer from part of a game would look complete.
  if (!loaded.problems.empty()) return {.problems = std::move(loaded.problems)};
  if (loaded.projects.size() > 1 || (!request.thing && !loaded.projects.front().whole)) {
    throw Refusal(
        {.problem = message("this is not one whole game", "1つのゲーム全体ではありません"),
         .advice = message("give the folder that holds Editor.exe and Data",
                           "Editor.exe と Data があるフォルダを指定してください"),
         .file = request.input.paths.front()});
  }
  return {.output = report(request, loaded.projects.front(), style),
          .kind = data_if(request.format == RefsFormat::json)};
}

}  // namespace wolfev
