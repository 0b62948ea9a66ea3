#include "optimizer/hazards.hpp"

#include "model/views/set_variable_plus.hpp"
#include "optimizer/labels.hpp"

namespace wolfev::opt {
namespace {

constexpr Variable call_path_variable{Bank::system_string, 0, 55};

/// The arm state of a slow condition decides whether its else arm then runs too.
bool has_jump_into_arms(const Unit& unit, const Labels& labels) {
  return !labels.all().empty() && any_statement(unit.block, [&](const Statement& each) {
    if (!each.has_else() && each.code() != Code::choices) return false;
    return std::ranges::any_of(
        each.bodies, [&](const Body& body) { return labels.can_enter(unit, body.block); });
  });
}

bool reads_own_line(const Command& command) {
  if (command.code() != Code::set_variable_plus) return false;
  const SetVariablePlus view = SetVariablePlus::of(command);
  const auto* query = std::get_if<GameQuery>(&view.query);
  return query != nullptr && query->item == GameQuery::Item::running_line;
}

bool counts_commands(const ProjectFacts& facts, EventIndex event) {
  const ScriptFacts& script = facts[event];
  const auto is_count = [](std::int32_t number) {
    return std::abs(std::int64_t{number}) == wolf::command_count_variable.address() ||
           number == call_path_variable.address();
  };
  // The address may also be held in a variable, or stand in a start condition.
  return std::ranges::any_of(script.effects().all_accesses(), is_count, &Access::address) ||
         std::ranges::any_of(facts.game().events()[event].conditions, is_count,
                             &wolf::StartCondition::variable) ||
         std::ranges::any_of(script.lines(), [&](const Command& command) {
           return reads_own_line(command) || (command.code() == Code::set_variable &&
                                              std::ranges::any_of(command.ints(), is_count));
         });
}

class Inspector {
 public:
  Inspector(Game& game, std::vector<Declined>& declined)
      : game_(game), facts_(*game.facts), units_(*game.units), declined_(declined) {}

  void run() {
    const std::size_t first_own = facts_.size() - facts_.own_scripts().size();
    for (EventIndex event = 0; event < facts_.size(); ++event) {
      Unit& unit = units_.emplace_back(Unit{&game_, event, facts_[event].ref()});
      unit.is_frozen = event < first_own;
      if (!unit.is_frozen) inspect(unit);
      for (const Line line : facts_[event].lines_with(Code::debug_text)) {
        game_.fast_path_is_certain &=
            facts_[event].lines()[line].string_at(0).find("ValWatch:") == std::string_view::npos;
      }
    }
    freeze_counted_code();
    keep_conditions_slow();
  }

 private:
  void freeze(Unit& unit, Message reason) {
    if (std::exchange(unit.is_frozen, true)) return;
    unit.block.clear();
    declined_.push_back({unit.script, std::move(reason)});
  }

  void inspect(Unit& unit) {
    const ScriptFacts& script = facts_[unit.index];
    const std::vector<Command>& all = unit.script.script->commands;
    const bool lacks_last_blank =
        !unit.script.script->fragment && (all.empty() || all.back().code() != Code::blank);
    const bool is_shifted = !unit.is_open() && !all.empty() && all.front().indent() != 0;
    if (script.irregularity() || lacks_last_blank || is_shifted) {
      return freeze(
          unit,
          message("its indents or blocks are not as the editor makes them, at line {}",
                  "{} 行目のインデントかブロックが、エディターの作る形ではありません",
                  script.irregularity() ? script.irregularity()->line : script.lines().size()));
    }
    unit.block = parse_block(script.lines());
    const Labels labels(unit, unit.block);
    if (has_jump_into_arms(unit, labels)) {
      return freeze(
          unit,
          message("a jump can enter an arm of a choice, or of a condition that has an else arm",
                  "選択肢や、「上記以外」のある条件分岐の中へ、ジャンプが入ることがあります"));
    }
    if (labels.is_tangled() && !labels.all().empty() && !unit.is_open()) {
      declined_.push_back(
          {unit.script, message("its labels and jumps stay, because a name is computed",
                                "名前に特殊文字があるため、ラベルとジャンプはそのままにしました")});
    }
  }

  /// The count covers all that has run in the frame: callers, their other callees, and every event
  /// that starts by itself.
  void freeze_counted_code() {
    std::vector<Graph::Node> readers;
    for (Graph::Node event = 0; event < facts_.size(); ++event) {
      if (counts_commands(facts_, event)) readers.push_back(event);
    }
    if (readers.empty()) return;
    const Message reason =
        message("{} reads the command count or its own line, which any rewrite here could change",
                "{} が処理回数か実行中の行を読むため、ここを書き換えると値が変わるおそれがあります",
                title_of(facts_[readers.front()].ref()));
    std::vector<bool> counted = facts_.calls().callers().reach(std::move(readers));
    std::vector<Graph::Node> roots;
    bool reaches_all = false;
    for (Graph::Node event = 0; event < facts_.size(); ++event) {
      const wolf::Start start = facts_.game().events()[event].start;
      if (counted[event] || start == wolf::Start::parallel || start == wolf::Start::automatic)
        roots.push_back(event);
      for (const CallSite& site : facts_.calls().sites_in(event))
        reaches_all |= site.is_open || site.reserves;
    }
    counted = facts_.calls().callees().reach(std::move(roots));
    for (Unit& unit : units_) {
      if (reaches_all || counted[unit.index]) freeze(unit, reason);
    }
  }

  /// Whether its conditions act differently when they are fast, as far as anyone knows.
  bool depends_on_speed(const Unit& unit) const {
    const ScriptFacts& script = facts_[unit.index];
    return std::ranges::any_of(script.lines_with(Code::number_condition), [&](Line line) {
      return unit.is_frozen || count_tests(script.lines()[line]) > most_tests;
    });
  }

  bool has_slow_condition(const Unit& unit) const {
    const ScriptFacts& script = facts_[unit.index];
    return std::ranges::any_of(script.lines_with(Code::number_condition), [&](Line line) {
      return !facts_.fast_path().qualifies(NumberCondition::of(script.lines()[line]));
    });
  }

  /// Where one slow condition slows all later ones, those that depend on it must stay behind one.
  void keep_conditions_slow() {
    std::vector<Unit*> commons;
    for (Unit& unit : units_) {
      unit.keeps_slow_conditions = !facts_.knows_common_events();
      if (unit.script.common_event != nullptr) commons.push_back(&unit);
    }
    std::ranges::stable_sort(commons, {}, [](const Unit* unit) { return unit->script.event_id(); });
    Unit* keeper = nullptr;
    for (Unit* unit : commons) {
      const bool is_slow = has_slow_condition(*unit);
      if (depends_on_speed(*unit) && (keeper != nullptr || is_slow)) {
        const Message reason = message(
            "a slow condition must stay, because {} would act differently with fast ones",
            "条件分岐が高速になると {} の動作が変わるおそれがあるため、遅い条件分岐を残しました",
            title_of(unit->script));
        if (is_slow) freeze(*unit, reason);
        if (keeper == nullptr) return;
        keeper->keeps_slow_conditions = true;
        return declined_.push_back({keeper->script, reason});
      }
      if (is_slow) keeper = unit;
    }
  }

  Game& game_;
  const ProjectFacts& facts_;
  std::vector<Unit>& units_;
  std::vector<Declined>& declined_;
};

}  // namespace

void prepare_units(Game& game, std::vector<Declined>& declined) {
  Inspector(game, declined).run();
}

}  // namespace wolfev::opt
