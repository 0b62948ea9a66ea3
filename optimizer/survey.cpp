#include "optimizer/survey.hpp"

#include "analyzer/self_flow.hpp"
#include "model/views/files.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt {
namespace {

constexpr auto selves_per_event = static_cast<std::int64_t>(CommonEvent::self_variable_count);

/// Those of one event's self variables, which start at `first`, that lie in a range.
SelfSet selves_within(const Range& addresses, std::int64_t first) {
  if (!addresses.meets({first, first + selves_per_event - 1})) return {};
  const Range part = addresses.clamped({first, first + selves_per_event - 1});
  return ~SelfSet() >> static_cast<std::size_t>(selves_per_event - 1 - (part.high - part.low))
                           << static_cast<std::size_t>(part.low - first);
}

SelfSet selves_in_database_text(const Project& project, const ScriptRef& any_script) {
  SelfSet selves;
  std::vector<Access> accesses;
  for (const DatabaseKind kind : database_kinds) {
    const Database& database = project.databases[kind];
    if (database.types.empty()) return ~SelfSet();
    const EventFile file{.encoding = database.encoding};
    for (const DatabaseType& type : database.types) {
      for (const std::string_view& text : type.strings) {
        if (text.find("cself") == std::string_view::npos) continue;
        ScriptRef script = any_script;
        script.file = &file;
        for (const Access& access :
             effects_of({Code::debug_text, 0, {}, {&text, 1}}, script, accesses).accesses) {
          selves |= access.is_direct() ? own_selves(access) : ~SelfSet();
        }
      }
    }
  }
  return selves;
}

class Surveyor {
 public:
  explicit Surveyor(Game& game) : game_(game), facts_(*game.facts), found_(game.survey) {}

  WildAccesses run() {
    const Project& project = game_.project();
    found_ = {std::vector<Surroundings>(facts_.size()),
              project.whole && !project.databases[DatabaseKind::user].types.empty()};
    if (facts_.size() > 0)
      found_.read_by_database_text = selves_in_database_text(project, facts_[0].ref());
    if (!project.whole) {
      for (Surroundings& each : found_.events) each.outside = {~SelfSet(), ~SelfSet()};
    }
    for (EventIndex event = 0; event < facts_.size(); ++event) note_commands(event);
    note_calls();
    pass_traits_to_callers();
    for (std::vector<Surroundings> before; before != found_.events;) {
      before = found_.events;
      for (const EventIndex event : with_pointers_) note_pointers((*game_.units)[event]);
    }
    return wild_;
  }

 private:
  /// `is_later` for what happens outside the flow of the event's own lines.
  void touch(EventIndex from, const Range& addresses, bool writes, bool is_later = false) {
    const auto mark = [&](SelfReach& reach, const SelfSet& selves) {
      (writes ? reach.writes : reach.reads) |= selves;
    };
    Surroundings& own = found_.events[from];
    mark(is_later ? own.outside : own.by_pointer,
         selves_within(addresses, Variable{Bank::own_self}.address()));
    const Range user_cells{Cell{DatabaseKind::user}.address(),
                           Cell{DatabaseKind::changeable}.address() - 1};
    found_.user_database_is_constant &= !writes || !addresses.meets(user_cells);
    // The cell's text is expanded where it is read.
    if (!writes && !is_later && addresses.high >= user_cells.low)
      own.by_pointer.reads |= found_.read_by_database_text;

    const wolf::BankRange& bank = range_of(Bank::common_self);
    const Range all{bank.first, bank.first + bank.groups * selves_per_event - 1};
    if (!addresses.meets(all)) return;
    std::optional<EventIndex>& wild = writes ? wild_.writer : wild_.reader;
    if (all.is_within(addresses) && !wild) wild = from;
    const Range part = addresses.clamped(all);
    for (std::int64_t id = (part.low - bank.first) / selves_per_event;
         id <= (part.high - bank.first) / selves_per_event; ++id) {
      const std::optional<EventIndex> owner = facts_.game().callee(
          facts_[from].ref(), {CallTarget::Kind::common_event, static_cast<std::int32_t>(id)});
      if (!owner) continue;
      Surroundings& other = found_.events[*owner];
      mark(owner == from && !is_later ? other.by_pointer : other.outside,
           selves_within(part, bank.first + id * selves_per_event));
    }
  }

  void note_commands(EventIndex event) {
    const ScriptFacts& script = facts_[event];
    for (const wolf::StartCondition& condition : facts_.game().events()[event].conditions) {
      for (const std::int32_t address : {condition.variable, condition.value})
        touch(event, Range::of(address), false, true);
    }
    Surroundings& own = found_.events[event];
    own.saves_game = own.writes_variables = own.writes_database = own.reaches_other_selves = false;
    const CommonEvent* settings = script.ref().common_event;
    if (const auto result =
            static_cast<std::size_t>(settings != nullptr ? settings->result.self_variable : -1);
        result < own.read_inside.size()) {
      own.read_inside.set(result);
    }
    bool has_pointer = false;
    for (Line line = 0; line < script.lines().size(); ++line) {
      has_pointer |= note_command(event, script.lines()[line], script.effects()[line]);
    }
    if (has_pointer) with_pointers_.push_back(event);
  }

  /// Returns whether it goes through a variable.
  bool note_command(EventIndex event, const Command& command, const Effects& effects) {
    Surroundings& own = found_.events[event];
    const Code code = command.code();
    own.writes_database |= effects.writes_database;
    own.saves_game |= code == Code::save_or_load;
    own.reaches_other_selves |= effects.reads_anything && !effects.reads_database;
    if (effects.reads_anything && code != Code::save_or_load) {
      own.read_inside |= effects.reads_database ? found_.read_by_database_text : ~SelfSet();
    }
    if (effects.writes_anything && code != Code::save_or_load) {
      for (const bool writes : {false, true}) touch(event, {}, writes, true);
    }
    if (code == Code::database_csv) found_.read_by_database_text.set();
    if (code == Code::database_csv || code == Code::database_records ||
        (code == Code::database && effects.writes_database)) {
      found_.user_database_is_constant &=
          DatabaseAccess::of(command).database != DatabaseKind::user;
    }
    bool has_pointer = code == Code::read_from_save || code == Code::write_into_save;
    for (const Access& access : effects.accesses) {
      has_pointer |= access.reach == Access::Reach::through_pointer;
      note_access(event, access, code == Code::move_route || code == Code::download);
    }
    return has_pointer;
  }

  void note_access(EventIndex event, const Access& access, bool is_later) {
    Surroundings& own = found_.events[event];
    const SelfSet selves = own_selves(access);
    if (!access.writes())
      own.read_inside |= access.reach == Access::Reach::whole_bank ? ~SelfSet() : selves;
    own.reaches_other_selves |=
        access.reach == Access::Reach::through_pointer ||
        (selves.none() &&
         access.address + std::int64_t{access.count} > Variable{Bank::common_self}.address() &&
         !Cell::at(access.address));
    own.writes_variables |= access.writes() && selves.none();
    own.writes_database |= access.writes() && !access.is_direct();
    if (!access.is_direct() || access.in_text || (selves.any() && !is_later)) return;
    Range addresses{access.address, std::int64_t{access.address} + access.count - 1};
    // A run of self variables goes round within its event.
    const std::optional<Variable> first = Variable::at(access.address);
    if (first && first->bank == Bank::common_self &&
        first->index + access.count > selves_per_event) {
      addresses.low -= first->index;
    }
    touch(event, addresses, access.writes(), is_later);
  }

  void note_pointers(Unit& unit) {
    const auto note = [&](const Command& command, const Knowledge& known) {
      if (command.code() == Code::read_from_save || command.code() == Code::write_into_save) {
        const SaveAccess view = SaveAccess::of(command);
        Range addresses =
            view.saved.indirect ? known.range({view.saved.value}) : Range::of(view.saved.value);
        touch(unit.index, addresses, !view.reads, true);
      }
      // Each step of a run can change the variable that the next goes through.
      const bool is_run = command.code() == Code::set_variable && SetVariable::of(command).range;
      const std::span<const Access> found = effects_of(command, unit.script, accesses_).accesses;
      for (const Access& access : found) {
        if (access.reach != Access::Reach::through_pointer) continue;
        touch(unit.index, access.count == 1 && !is_run ? known.range({access.address}) : Range(),
              access.writes());
      }
    };
    if (unit.is_frozen) {
      for (const Command& command : unit.script.script->body()) note(command, Knowledge(unit));
      return;
    }
    rewrite_forward(unit,
                    [&](Statement& each, const Knowledge& known, const Summaries&) -> Replacement {
                      if (known.is_reachable()) note(each.command, known);
                      return std::nullopt;
                    });
  }

  void note_calls() {
    bool any_is_open = !game_.project().whole;
    for (EventIndex event = 0; event < facts_.size(); ++event) {
      const CommonEvent* settings = facts_[event].ref().common_event;
      // One that nothing here calls is there to be called from outside, in any way.
      if (settings != nullptr && settings->condition.trigger() == Trigger::called &&
          !facts_.calls().callers()[event].empty()) {
        found_.events[event].always_passed = parameters_of(*settings);
      }
    }
    for (EventIndex event = 0; event < facts_.size(); ++event) {
      for (const CallSite& site : facts_.calls().sites_in(event)) {
        const Call call = Call::of(facts_[event].lines()[site.line]);
        any_is_open |= site.is_open && call.target.kind != CallTarget::Kind::map_event;
        const SelfSet passed =
            parameters_of({.parameters = {static_cast<std::uint8_t>(call.numbers.size()),
                                          static_cast<std::uint8_t>(call.strings.size())}});
        for (const EventIndex callee : site.callees) {
          found_.events[callee].always_passed &= passed;
          // Arguments past the fifth of a kind land in the variables after.
          if (std::max(call.numbers.size(), call.strings.size()) > wolf::first_string_self)
            found_.events[callee].outside.writes.set();
        }
      }
    }
    if (any_is_open) {
      for (Surroundings& each : found_.events) each.always_passed.reset();
    }
  }

  void pass_traits_to_callers() {
    for (bool Surroundings::* trait :
         {&Surroundings::writes_variables, &Surroundings::writes_database,
          &Surroundings::saves_game, &Surroundings::reaches_other_selves}) {
      std::vector<Graph::Node> sources;
      for (Graph::Node event = 0; event < facts_.size(); ++event) {
        if (found_.events[event].*trait) sources.push_back(event);
      }
      const Marks reached = facts_.calls().callers().reach(std::move(sources));
      for (EventIndex event = 0; event < facts_.size(); ++event)
        found_.events[event].*trait = reached[event];
    }
  }

  Game& game_;
  const ProjectFacts& facts_;
  Survey& found_;
  std::vector<EventIndex> with_pointers_;
  std::vector<Access> accesses_;
  WildAccesses wild_;
};

}  // namespace

WildAccesses survey(Game& game) {
  return Surveyor(game).run();
}

}  // namespace wolfev::opt
