#include "optimizer/optimizer.hpp"

#include <ranges>

#include "optimizer/estimate.hpp"
#include "optimizer/hazards.hpp"
#include "optimizer/survey.hpp"

namespace wolfev::opt {
namespace {

// Real games settle in a handful of each. These only bound a pair of passes that undo each other.
constexpr int most_rounds = 20;
constexpr int most_sweeps = 50;
/// The editor refuses deeper indents.
constexpr int deepest_indent = 127;

/// With settings of the sizes that its file has.
CommonEvent empty_event_like(const CommonEvent& other, std::int32_t id, std::string_view name) {
  CommonEvent event{.id = id,
                    .name = name,
                    .result = {.stored = other.result.stored},
                    .script = {{Command(Code::blank, 0)}}};
  event.self_names.resize(other.self_names.size());
  event.parameters.names.resize(other.parameters.names.size());
  event.parameters.modes.resize(other.parameters.modes.size());
  event.parameters.option_labels.resize(other.parameters.option_labels.size());
  event.parameters.option_values.resize(other.parameters.option_values.size());
  event.parameters.defaults.resize(other.parameters.defaults.size());
  return event;
}

class Optimizer {
 public:
  Optimizer(Project& project, const CostProfile& profile, std::span<const Pass* const> only)
      : project_(project), profile_(profile), is_for_editor_(!only.empty()) {
    gains_.is_assumed = !profile.has_measured_scans();
    gains_.is_calibrated = profile.calibrated;
    trusts_prices_ = is_for_editor_ || !gains_.is_assumed;
    for (const Pass* pass : only.empty() ? all_passes() : only) {
      if (trusts_prices_ || !pass->needs_prices) passes_.push_back(pass);
    }
  }

  Gains run() && {
    gains_.lines_before = count_lines();
    // So that adding the spare event moves no other.
    for (EventFile& file : project_.files)
      file.common_events.reserve(file.common_events.size() + 1);
    for (int round = 0; round < most_rounds && run_round(); ++round) {
    }
    gains_.lines_after = count_lines();
    std::erase_if(gains_.events, [](const EventGain& event) { return event.saved.empty(); });
    return std::move(gains_);
  }

 private:
  std::size_t count_lines() const {
    std::size_t lines = 0;
    for (const ScriptRef& script : project_.scripts()) lines += script.script->commands.size();
    return lines;
  }

  /// Each round starts from the project alone, so its result is also that of a second run.
  bool run_round() {
    const ProjectFacts facts(project_, profile_);
    std::vector<Unit> units;
    Game game{.facts = &facts, .units = &units, .trusts_prices = trusts_prices_};
    gains_.declined.clear();
    prepare_units(game, gains_.declined);
    explain(survey(game), game);
    gains_.events.resize(units.size());
    costs_.resize(units.size());
    settled_.resize(units.size());

    std::vector<std::pair<const Unit*, Script>> rewritten;
    std::vector<bool> is_new(units.size());
    for (const EventIndex event : facts.calls().order() | std::views::reverse) {
      Unit& unit = units[event];
      Circumstances now = circumstances_of(unit);
      is_new[event] = settled_[event] != now;
      const bool has_news =
          is_new[event] || std::ranges::any_of(facts.calls().callees()[event],
                                               [&](EventIndex callee) { return is_new[callee]; });
      settled_[event] = std::move(now);
      if (!has_news) continue;
      if (std::optional<Script> script = rewrite(unit)) {
        rewritten.emplace_back(&unit, std::move(*script));
        is_new[event] = true;
      }
    }
    // The facts point into the scripts, so none changes until all have been seen.
    for (auto& [unit, script] : rewritten)
      const_cast<Script&>(*unit->script.script) = std::move(script);
    if (game.uses_spare_variables) add_spare_event(game.spare_variables->group);
    return !rewritten.empty();
  }

  void add_spare_event(std::int32_t id) {
    std::vector<CommonEvent>& events = project_.files.front().common_events;
    if (events.back().id == id) return;
    // What is kept for each event is kept by its place, and the maps come after.
    const auto make_room = [&](auto& list) { list.emplace(list.begin() + std::ssize(events)); };
    make_room(gains_.events);
    make_room(costs_);
    make_room(settled_);
    events.push_back(empty_event_like(events.back(), id, spare_event_name));
    gains_.spare_event = id;
  }

  /// All that the passes go by, beside an event's own code and its callees.
  struct Circumstances {
    Surroundings surroundings;
    std::vector<SelfSet> read_by_owners;
    SelfSet read_by_database_text;
    std::array<bool, 6> switches;
    std::size_t fast_conditions = 0;

    bool operator==(const Circumstances&) const = default;
  };

  static Circumstances circumstances_of(const Unit& unit) {
    const Game& game = *unit.game;
    const ScriptFacts& script = (*game.facts)[unit.index];
    Circumstances now{
        unit.surroundings(),
        {},
        game.survey.read_by_database_text,
        {game.survey.user_database_is_constant, game.fast_path_is_certain, unit.is_frozen,
         unit.is_rigid, unit.keeps_slow_conditions, game.facts->calls().can_wait(unit.index)}};
    for (const Line line : script.lines_with(Code::number_condition)) {
      now.fast_conditions += game.facts->fast_path().is_fast_condition(unit.script, line) ? 1U : 0U;
    }
    for (const Access& access : script.effects().all_accesses()) {
      const std::optional<Variable> variable =
          access.writes() ? Variable::at(access.address) : std::nullopt;
      if (!variable || variable->bank != Bank::common_self) continue;
      if (const auto owner = game.facts->game().callee(
              unit.script, {CallTarget::Kind::common_event, variable->group})) {
        const Surroundings& other = game.survey.events[*owner];
        now.read_by_owners.push_back(other.outside.reads | other.by_pointer.reads |
                                     other.read_inside);
      }
    }
    return now;
  }

  Script script_of(const Unit& unit) const {
    const Script& old = *unit.script.script;
    const Blanks blanks = is_for_editor_ || unit.is_open() ? Blanks::closing : Blanks::none;
    Script script{
        flatten(unit.block, blanks, old.commands.empty() ? 0 : old.commands.front().indent()),
        {},
        old.fragment};
    if (old.body().size() < old.commands.size()) script.commands.push_back(old.commands.back());
    // A block with no line at all would not be read back as an event.
    if (script.commands.empty()) script.commands.emplace_back(Code::blank, 0);
    return script;
  }

  std::optional<Script> rewrite(Unit& unit) {
    EventGain& gain = gains_.events[unit.index];
    Estimate& cost = costs_[unit.index];
    const auto note = [&](const Pass* pass, const Script& script) {
      const Estimate before = std::exchange(cost, estimate(unit, script, costs_));
      gain.saved[pass] += before.total() - cost.total();
    };
    // Between rounds, an event's own lines change in price only as its conditions become fast.
    const Estimate earlier = std::exchange(cost, estimate(unit, *unit.script.script, costs_));
    if (gain.script.script == nullptr) {
      gain.cost = cost.total();
    } else if (earlier.own > cost.own) {
      gain.saved[&fast_conditions::pass] += earlier.own - cost.own;
    }
    gain.script = unit.script;
    if (unit.is_frozen) return std::nullopt;

    const Block original = unit.block;
    bool changed = false;
    std::size_t idle = 0;
    for (std::size_t turn = 0; idle < passes_.size() && turn < most_sweeps * passes_.size();
         ++turn) {
      const Pass* pass = passes_[turn % passes_.size()];
      if ((unit.is_rigid && pass->reshapes) || !pass->run(unit)) {
        ++idle;
        continue;
      }
      if (depth_of(unit.block) + unit.script.script->commands.front().indent() > deepest_indent) {
        unit.block = original;
        gain.saved.clear();
        return std::nullopt;
      }
      idle = 0;
      changed = true;
      note(pass, script_of(unit));
    }
    Script script = script_of(unit);
    // The blanks that end bodies are not in the tree.
    if (!changed &&
        (is_for_editor_ || script.commands.size() >= unit.script.script->commands.size()))
      return std::nullopt;
    if (!changed) note(&strip::pass, script);
    return script;
  }

  void explain(const WildAccesses& wild, const Game& game) {
    const auto add = [&](std::optional<EventIndex> event, Message reason) {
      gains_.declined.push_back(
          {event ? std::optional((*game.facts)[*event].ref()) : std::nullopt, std::move(reason)});
    };
    if (!trusts_prices_) {
      add({}, message("this engine's scans have not been measured, so only rewrites that remove "
                      "work were made; see `wolfev calibrate`",
                      "このバージョンの探索の負荷は未計測のため、処理を減らすだけの書き換えに限りま"
                      "した（`wolfev calibrate` で計測できます）"));
    }
    if (!project_.whole) {
      return add({}, message("this is less than a game, so other code may use every variable; "
                             "--whole says that there is none",
                             "ゲーム全体ではないため、どの変数もほかのコードから使われるものとしま"
                             "した（ほかにコードがなければ --whole を付けます）"));
    }
    if (wild.reader) {
      add(wild.reader,
          message("it can read any variable, through one that has no known bounds or by an unknown "
                  "command; so every self variable keeps its value, and nothing is inlined",
                  "範囲の分からない変数や未知のコマンドを通して、どの変数でも読める箇所があります。"
                  "そのため、セルフ変数の値はすべて保ち、イベントの展開もしません"));
    }
    if (wild.writer) {
      add(wild.writer,
          message("it can write any variable, through one that has no known bounds or by an "
                  "unknown command; so the user database is not taken to be constant",
                  "範囲の分からない変数や未知のコマンドを通して、どの変数にも書ける箇所があります。"
                  "そのため、ユーザーDBを定数とはみなしません"));
    }
  }

  Project& project_;
  const CostProfile& profile_;
  bool is_for_editor_;
  bool trusts_prices_;
  std::vector<const Pass*> passes_;
  Gains gains_;
  std::vector<Estimate> costs_;
  std::vector<std::optional<Circumstances>> settled_;
};

}  // namespace

Gains optimize(Project& project, const CostProfile& profile, std::span<const Pass* const> only) {
  return Optimizer(project, profile, only).run();
}

}  // namespace wolfev::opt
