#include "optimizer/hazards.hpp"

#include "model/views/set_variable_plus.hpp"
#include "optimizer/entered_arms.hpp"
#include "optimizer/labels.hpp"

namespace wolfev::opt {
namespace {

constexpr Variable call_path_variable{Bank::system_string, 0, 55};

/// Finds whether a jump from outside can land in an arm that has an else arm, or a choice's, below
/// it.
class ArmEntries {
 public:
  ArmEntries(const Unit& unit, const Labels& labels) : unit_(unit), labels_(labels) {
    if (!labels.all().empty()) arrivals_in(unit.block);
  }

  bool any() const { return any_; }

 private:
  using Arrivals = std::optional<JumpSpan>;

  static void add(Arrivals& sum, const Arrivals& more) {
    if (more) (sum ? *sum : sum.emplace()).cover(*more);
  }

  bool has_last_arm(const Statement& each) const {
    // One that is slow may be given an else arm to make it fast.
    return each.has_else() || each.code() == Code::choices ||
           (each.code() == Code::number_condition &&
            !unit_.fast_path().qualifies(NumberCondition::of(each.command)));
  }

  /// Nothing if the block has no label.
  Arrivals arrivals_in(const Block& block) {
    Arrivals all;
    for (const Statement& each : block) {
      const std::size_t start = position_++;
      if (each.code() == Code::label) add(all, labels_[name_of(each)].span);
      Arrivals inside;
      bool has_label_above = false;
      for (const Body& body : each.bodies) {
        const Arrivals arm = arrivals_in(body.block);
        has_label_above |= arm && body.marker && body.marker->code() != Code::else_arm;
        add(inside, arm);
      }
      any_ |= has_label_above && has_last_arm(each) && labels_.can_enter(*inside, start, position_);
      add(all, inside);
    }
    return all;
  }

  const Unit& unit_;
  const Labels& labels_;
  std::size_t position_ = 0;
  bool any_ = false;
};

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

bool has_count_in_database_text(const Project& project) {
  return std::ranges::any_of(database_kinds, [&](DatabaseKind kind) {
    return std::ranges::any_of(project.databases[kind].types, [](const DatabaseType& type) {
      return std::ranges::any_of(type.strings, [](std::string_view text) {
        return text.find("\\sys[108]") != std::string_view::npos ||
               text.find("\\sysS[55]") != std::string_view::npos;
      });
    });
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
    offer_spare_event();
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
    unit.is_rigid = ArmEntries(unit, labels).any();
    if (unit.is_rigid && can_run_two_arms(script, Code::else_arm)) {
      return freeze(unit,
                    message("a jump into an arm can make the else arm run too",
                            "分岐の中へのジャンプの後で、「上記以外」も実行されることがあります"));
    }
    if (unit.is_rigid) {
      unit.can_add_else = !can_run_two_arms(script, Code::branch_end);
      declined_.push_back(
          {unit.script,
           message("its blocks stay as they are, because a jump enters an arm",
                   "分岐の中へのジャンプがあるため、ブロックの形はそのままにしました")});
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
    const bool text_counts = has_count_in_database_text(game_.project());
    std::vector<Graph::Node> readers;
    for (Graph::Node event = 0; event < facts_.size(); ++event) {
      const bool reads_text = text_counts && std::ranges::any_of(facts_[event].effects().all(),
                                                                 [](const Effects& effects) {
                                                                   return effects.reads_anything;
                                                                 });
      if (reads_text || counts_commands(facts_, event)) readers.push_back(event);
    }
    if (readers.empty()) return;
    const Message reason =
        message("{} reads the command count or its own line, which any rewrite here could change",
                "{} が処理回数か実行中の行を読むため、ここを書き換えると値が変わるおそれがあります",
                title_of(facts_[readers.front()].ref()));
    Marks counted = facts_.calls().callers().reach(std::move(readers));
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

  /// Borrowing a variable is dear. It pays where that makes a whole game's conditions fast.
  void offer_spare_event() {
    constexpr std::size_t least_conditions = 200;
    const EventFile* file = game_.project().common_file();
    if (!game_.trusts_prices || !facts_.profile().slow_conditions_spread || file == nullptr ||
        file->format != EventFormat::common_event_dat || file->common_events.empty()) {
      return;
    }
    std::size_t conditions = 0;
    for (const Unit& unit : units_) {
      if (unit.script.common_event == nullptr) continue;
      if (unit.keeps_slow_conditions || (unit.is_frozen && has_slow_condition(unit))) break;
      conditions += facts_[unit.index].lines_with(Code::number_condition).size();
    }
    const CommonEvent& last = file->common_events.back();
    const Variable first{Bank::common_self, last.name == spare_event_name ? last.id : last.id + 1,
                         wolf::last_string_self + 1};
    if (conditions >= least_conditions && first.has_address()) game_.spare_variables = first;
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
