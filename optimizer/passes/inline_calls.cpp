// Puts a small event's code in place of a call of it. The callee stays as it is. Its self variables
// become ones that the caller has never used, so it must carry nothing in them from call to call,
// nothing else may read or write them, and it must not wait or come back to its caller.

#include <map>

#include "analyzer/self_flow.hpp"
#include "optimizer/exits.hpp"
#include "optimizer/liveness.hpp"
#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::inline_calls {
namespace {

/// A call costs about as much as scanning 70 lines once.
constexpr std::size_t most_lines = 60;
constexpr std::size_t longest_event = 2000;

/// A callee's code, with what it takes to rename its variables.
struct Template {
  Block code;
  SelfSet selves;
};

bool can_move(const Unit& callee, const Statement& each, SelfSet& selves) {
  const Code code = each.code();
  if (code == Code::endless_loop || code == Code::break_loop || code == Code::continue_loop ||
      code == Code::end_event)
    return true;
  if (code == Code::number_condition &&
      (callee.is_opaque(each) || !callee.fast_path().qualifies(NumberCondition::of(each.command))))
    return false;
  if (code == Code::call_by_id &&
      Call::of(each.command).target.kind != CallTarget::Kind::common_event)
    return false;
  const std::optional<std::vector<Operand>> operands = changeable_operands(each.command);
  if (!operands) return false;
  SelfSet renamed;
  for (const Operand& operand : *operands) {
    const std::optional<std::size_t> own =
        operand.constant() ? std::nullopt : own_self_index(operand.value, callee.script);
    if (operand.indirect || (own && !callee.is_plain(operand))) return false;
    if (own) renamed.set(*own);
  }
  const Effects effects = effects_of(each.command, callee.script, callee.scratch);
  selves |= renamed;
  return !effects.reads_anything &&
         std::ranges::all_of(effects.accesses, [&](const Access& access) {
           return !access.in_text && (own_selves(access) & ~renamed).none();
         });
}

std::optional<Template> template_of(const Unit& callee) {
  if (callee.is_frozen || !callee.is_common() ||
      callee.game->facts->calls().can_wait(callee.index) || lines_in(callee.block) > most_lines ||
      has_loop_exit(callee.block)) {
    return std::nullopt;
  }
  SelfSet selves;
  if (any_statement(callee.block, [&](const Statement& each) {
        return !can_move(callee, each, selves) || footprint_of(callee, each.command).reenters;
      }))
    return std::nullopt;
  const CommonEvent& settings = *callee.script.common_event;
  if (const auto result = static_cast<std::size_t>(settings.result.self_variable);
      result < selves.size())
    selves.set(result);
  selves |= parameters_of(settings);
  const Slots shared =
      Liveness(callee).between_calls() | slots_of(callee.surroundings().outside.writes);
  std::optional<Block> code = without_exits(callee, callee.block, Code::end_event);
  if (!code || (shared & slots_of(selves)).any()) return std::nullopt;
  return Template{std::move(*code), selves};
}

class Inliner {
 public:
  explicit Inliner(const Unit& unit) : unit_(unit), size_(lines_in(unit.block)) {
    SelfReach reached = unit.surroundings().outside;
    reached |= unit.surroundings().by_pointer;
    unused_ = ~(unit.named_selves() | reached.reads | reached.writes);
  }

  Replacement expand(const Statement& statement, Place place) {
    const Unit* callee = unit_.callee_of(statement.command);
    if (callee == nullptr || footprint_of(unit_, statement.command).reenters ||
        size_ > longest_event)
      return std::nullopt;
    const auto [entry, is_new] = templates_.try_emplace(callee);
    if (is_new) entry->second = template_of(*callee);
    const Call call = Call::of(statement.command);
    if (!entry->second || !fits(call, *callee) || !pays(lines_in(entry->second->code), place) ||
        !assign_variables(entry->second->selves))
      return std::nullopt;

    Block code;
    for (std::size_t argument = 0; argument < call.numbers.size(); ++argument)
      code.push_back(copy({places_[argument]}, call.numbers[argument]));
    append(code, renamed(entry->second->code, *callee));
    const auto result = static_cast<std::size_t>(callee->script.common_event->result.self_variable);
    if (call.result && result < first_global_slot)
      code.push_back(copy({*call.result}, {places_[result]}));
    size_ += lines_in(code);
    return code;
  }

 private:
  bool fits(const Call& call, const Unit& callee) const {
    const CommonEvent& settings = *callee.script.common_event;
    const auto is_simple = [&](const Operand& operand) {
      return operand.constant() || unit_.is_plain(operand);
    };
    const bool returns_text =
        Variable{Bank::own_self, 0, settings.result.self_variable}.is_string();
    return call.strings.empty() && settings.parameters.string_count == 0 && !returns_text &&
           call.numbers.size() == settings.parameters.number_count &&
           call.numbers.size() <= wolf::first_string_self &&
           std::ranges::all_of(call.numbers, is_simple) &&
           (!call.result || unit_.is_plain({*call.result}));
  }

  /// Each loop around it scans the new lines, also when they do not run.
  bool pays(std::size_t lines, Place place) const {
    const double chance = place.is_conditional ? 0.25 : 1;
    return unit_.scans().repeat(lines).units * std::min(place.loops, 1) <
           unit_.price(Figure::call) * chance;
  }

  /// Nothing lives on in them, so every call in one pass can have the same ones.
  bool assign_variables(const SelfSet& selves) {
    SelfSet left = unused_;
    for (std::size_t index = 0; index < selves.size(); ++index) {
      if (!selves[index]) continue;
      if (left.none()) return false;
      places_[index] = unit_.address_of(first_of(left));
      left.reset(first_of(left));
    }
    return true;
  }

  Statement copy(Operand target, Operand source) const {
    return {SetVariable{target, Assignment::set, source}.encode(unit_.storage())};
  }

  Block renamed(Block code, const Unit& callee) const {
    rewrite_blocks(code, {}, [&](Block& block, Place) {
      for (Statement& each : block) {
        each.command = with_operands(each.command, unit_.storage(), [&](Operand& operand, Use) {
                         if (const auto own = operand.constant()
                                                  ? std::nullopt
                                                  : own_self_index(operand.value, callee.script))
                           operand.value = places_[*own];
                       }).value_or(each.command);
      }
      return true;
    });
    return code;
  }

  const Unit& unit_;
  std::size_t size_;
  std::map<const Unit*, std::optional<Template>> templates_;
  SelfSet unused_;
  std::array<std::int32_t, first_global_slot> places_{};
};

bool run(Unit& unit) {
  const bool has_room = unit.is_common() && unit.game->fast_path_is_certain &&
                        !unit.surroundings().outside.reads.all();
  if (!has_room || !contains(unit.block, Code::call_by_id) || contains(unit.block, Code::label))
    return false;
  Inliner inliner(unit);
  // The calls within new code wait for the next run, which gives them variables of their own.
  const auto expand_in = [&](auto& self, Block& block, Place place) -> bool {
    bool changed = false;
    for (Statement& each : std::exchange(block, {})) {
      const Place inner =
          each.is_loop() ? Place{false, place.loops + 1} : Place{false, place.loops, true};
      for (Body& body : each.bodies) changed |= self(self, body.block, inner);
      Replacement code = inliner.expand(each, place);
      changed |= code.has_value();
      code ? append(block, std::move(*code)) : block.push_back(std::move(each));
    }
    return changed;
  };
  return expand_in(expand_in, unit.block, {});
}

}  // namespace

constinit const Pass pass{
    .name = "inline-calls",
    .summary = {"inline small events, which specializes them on constant arguments",
                "小さなイベントを呼び出し元に展開する"},
    .needs_prices = true,
    .run = run,
};

}  // namespace wolfev::opt::inline_calls
