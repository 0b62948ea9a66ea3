#include "optimizer/knowledge.hpp"

#include "model/views/set_string.hpp"

namespace wolfev::opt {
namespace {

constexpr std::size_t most_equalities = 24;
/// From 3.00 a record past these is one of the next type's.
constexpr std::int32_t safe_records = 10'000;

std::optional<std::size_t> text_index(std::optional<Slot> slot) {
  if (!slot || *slot < wolf::first_string_self || *slot > wolf::last_string_self)
    return std::nullopt;
  return *slot - wolf::first_string_self;
}

/// What the fast path, the slow path or either makes of an exact value.
Range settled(const Range& exact, bool may_be_fast) {
  if (exact.is_within(unclamped)) return exact;
  // Some steps of the slow path are not clamped, so the exact values may be stored too.
  if (exact.is_within({})) return exact.joined(exact.clamped(unclamped));
  return may_be_fast ? Range() : exact.clamped({}).joined(exact.clamped(unclamped));
}

bool can_overflow_to_lowest(const SetVariable& operation, const Range& result) {
  return operation.assignment == Assignment::absolute && result.has(Range().low);
}

/// With a field that no cell has.
std::optional<CellKey> record_key(const Unit& unit, const DatabaseAccess& access) {
  const DatabasePlace place = unit.game->facts->database_keys().find(access);
  const Operand& record = access.record.number;
  if (access.form != DatabaseAccess::Form::cell || place.table == nullptr || access.record.name ||
      (!record.constant() && !unit.is_plain(record))) {
    return std::nullopt;
  }
  return CellKey{access.database, place.type, record, {-1}};
}

}  // namespace

bool is_verbatim(std::string_view bytes) {
  return bytes.find_first_of("\\\r\n<") == std::string_view::npos;
}

std::optional<CellKey> cell_key(const Unit& unit, const DatabaseAccess& access) {
  if (access.form != DatabaseAccess::Form::cell || access.text ||
      access.database > DatabaseKind::user)
    return std::nullopt;
  const DatabasePlace place = unit.game->facts->database_keys().find(access);
  if (place.table == nullptr || place.missing || access.record.name) return std::nullopt;
  // Before 3.50, a string's field is an error here.
  const bool holds_number = place.field ? place.holds_string() == false
                                        : place.table->strings_per_record == 0 ||
                                              unit.game->project().engine != Engine::v3_5;
  const CellKey key{
      access.database, place.type, access.record.number,
      place.field ? Operand{static_cast<std::int32_t>(*place.field)} : access.field.number};
  const auto is_known = [&](const Operand& operand) {
    return operand.constant() || unit.is_plain(operand);
  };
  return holds_number && is_known(key.record) && is_known(key.field) ? std::optional(key)
                                                                     : std::nullopt;
}

std::optional<std::int32_t> stored_answer(const Unit& unit, const DatabaseAccess& access) {
  if (access.database != DatabaseKind::user) return std::nullopt;
  const DatabasePlace place = unit.game->facts->database_keys().find(access);
  if (place.table == nullptr || place.missing) return std::nullopt;
  if (access.form == DatabaseAccess::Form::record_count)
    return static_cast<std::int32_t>(place.table->record_count);
  const std::optional<CellKey> cell = cell_key(unit, access);
  const auto record = static_cast<std::size_t>(cell ? cell->record.constant().value_or(-1) : -1);
  if (!place.field || record >= place.table->record_count) return std::nullopt;
  return place.table->number(record, place.table->fields[*place.field]);
}

Range Knowledge::range(const Operand& operand) const {
  if (const std::optional<std::int32_t> constant = operand.constant()) return Range::of(*constant);
  const std::optional<Slot> slot = operand.indirect ? std::nullopt : unit_->slot_of(operand.value);
  return slot ? Range{ranges_[*slot].low, ranges_[*slot].high} : Range();
}

Outcome Knowledge::outcome(const SetVariable& operation) const {
  const Range bound =
      operation.limited && operation.assignment != Assignment::angle ? limited_range : Range();
  const wolf::Calculation how{wolf::Path::slow, operation.assignment, operation.op};
  if (!how.is_known_to(wolf::version_2)) return {};
  if (operation.real || operation.assignment == Assignment::angle) return {.stored = bound};

  const Range exact = opt::operate(range(operation.left), operation.op, range(operation.right));
  const bool is_fast = unit_->is_fast(operation);
  const bool may_be_fast = unit_->fast_path().path_of(unit_->script, operation) == wolf::Path::fast;
  const auto settle = [&](const Range& value) {
    return is_fast && value.is_within({}) ? value : settled(value, may_be_fast);
  };
  const Range result = settle(exact);
  const Range whole = assign(range(operation.target), operation.assignment, result);
  // Only sums, differences and products are clamped.
  const bool result_is_tame =
      exact.is_within(operation.op <= Operator::multiply ? unclamped : Range());
  const bool clamps_target =
      operation.assignment >= Assignment::add && operation.assignment <= Assignment::multiply;
  return {.result = result,
          .stored =
              (can_overflow_to_lowest(operation, result) ? Range() : settle(whole)).clamped(bound),
          .is_tame = result_is_tame && whole.is_within(clamps_target ? unclamped : Range()) &&
                     whole.is_within(bound)};
}

std::optional<bool> Knowledge::decide(const NumberTest& test) const {
  if (test.left == test.right && unit_->is_plain(test.left) &&
      test.comparison <= Comparison::has_bits) {
    return wolf::holds(1, test.comparison, 1);
  }
  return opt::decide(range(test.left), test.comparison, range(test.right));
}

std::optional<Operand> Knowledge::original_of(const Operand& operand) const {
  for (const Equality& each : equalities_) {
    if (each.holder == operand && !each.cell) return each.original;
  }
  return std::nullopt;
}

std::optional<Operand> Knowledge::holder_of(const CellKey& cell) const {
  const auto found = std::ranges::find(equalities_, std::optional(cell), &Equality::cell);
  return found == equalities_.end() ? std::nullopt : std::optional(found->holder);
}

bool Knowledge::is_settled(const DatabaseAccess& access) const {
  if (access.database != DatabaseKind::changeable) return true;
  const std::optional<CellKey> record = record_key(*unit_, access);
  return record && holder_of(*record);
}

std::optional<std::string_view> Knowledge::text(std::int32_t address) const {
  const std::optional<std::size_t> index = text_index(unit_->slot_of(address));
  return index ? texts_[*index] : std::nullopt;
}

void Knowledge::run(const Command& command) {
  if (!is_reachable_) return;
  const Footprint print = footprint_of(*unit_, command);
  if (command.code() == Code::set_variable) return operate(SetVariable::of(command), print);
  if (command.code() == Code::database) return access(DatabaseAccess::of(command), print);
  if (command.code() != Code::set_string || !print.is_pure) return forget(print);

  const SetString view = SetString::of(command);
  std::optional<std::string_view> value =
      view.source == StringSource::literal ? view.text : text(view.source_value);
  if (view.operation != StringOperation::set || !is_verbatim(value.value_or(""))) value.reset();
  forget(print);
  if (const auto index = text_index(unit_->slot_of(view.target.value))) texts_[*index] = value;
}

void Knowledge::operate(const SetVariable& operation, const Footprint& print) {
  const Outcome computed = outcome(operation);
  forget(print);
  const std::optional<Slot> slot = unit_->slot_of(operation.target.value);
  if (!slot || text_index(slot) || operation.target.indirect || operation.range || operation.cell)
    return;
  set(*slot, computed.stored);
  const bool copies = operation.assignment == Assignment::set && operation.op == Operator::add &&
                      operation.right.constant() == 0 &&
                      (computed.is_tame || unit_->is_fast(operation));
  if (copies && unit_->is_plain(operation.left) && unit_->is_plain(operation.target) &&
      operation.left != operation.target) {
    add({operation.target, operation.left});
  }
}

/// A write stays within its type, unless a record number past the last carries into the next.
bool Knowledge::forget_one_type(const DatabaseAccess& write, const DatabasePlace& place) {
  const Project& project = unit_->game->project();
  const bool stays = !version_of(project.engine).records_carry &&
                     project.databases[write.database].encoding == Encoding::cp932;
  const Range records =
      write.record.name || !write.uses_record() ? Range::of(0) : range(write.record.number);
  if (place.table == nullptr || (!stays && (records.high >= safe_records || !place.field)))
    return false;
  std::erase_if(equalities_, [&](const Equality& each) {
    const bool outlasts = each.holder == Operand() && write.form == DatabaseAccess::Form::cell;
    if (!each.cell || each.cell->database != write.database || outlasts) return false;
    const bool may_carry =
        !stays && (range(each.cell->record).high >= safe_records || !each.cell->field.constant());
    return each.cell->type == place.type || may_carry;
  });
  return true;
}

void Knowledge::access(const DatabaseAccess& access, Footprint print) {
  const DatabasePlace place = unit_->game->facts->database_keys().find(access);
  const std::optional<CellKey> cell = cell_key(*unit_, access);
  if (!access.reads && forget_one_type(access, place)) print.writes_database = false;
  // A field number of 100 or more would carry into a later record.
  const bool settles = (!access.reads || !has_fixed_column(access)) &&
                       (place.field || range(access.field.number).is_within({0, 99}));
  const std::optional<CellKey> record =
      settles && !is_settled(access) ? record_key(*unit_, access) : std::nullopt;
  if (record && !print.writes_database) add({.cell = record});
  forget(print);
  if (!unit_->is_plain(access.value) || access.assignment != Assignment::set) return;
  if (access.reads && access.form == DatabaseAccess::Form::record_count)
    set(*unit_->slot_of(access.value.value), {0, Range().high});
  if (cell && (!access.reads || (access.value != cell->record && access.value != cell->field)))
    add({access.value, {}, cell});
}

void Knowledge::add(Equality equality) {
  for (const Operand& operand :
       {equality.holder, equality.original, equality.cell.value_or(CellKey()).record,
        equality.cell.value_or(CellKey()).field}) {
    if (!operand.constant()) equality.rests_on.set(*unit_->slot_of(operand.value));
  }
  if (equalities_.size() == most_equalities) equalities_.erase(equalities_.begin());
  equalities_.push_back(equality);
}

void Knowledge::assume(const NumberTest& test, bool holds) {
  if (decide(test) == !holds) is_reachable_ = false;
  const std::optional<Comparison> comparison = holds ? test.comparison : negated(test.comparison);
  if (!is_reachable_ || !comparison || !mirrored(*comparison)) return;
  const auto learn = [&](const Operand& side, Comparison how, const Operand& other) {
    if (!side.constant() && !text_index(unit_->slot_of(side.value)) && unit_->slot_of(side.value)) {
      set(*unit_->slot_of(side.value), narrow(range(side), how, range(other)));
    }
  };
  learn(test.left, *comparison, test.right);
  learn(test.right, *mirrored(*comparison), test.left);
}

void Knowledge::forget(const Footprint& changes) {
  if (changes.writes.none() && !changes.writes_database) return;
  // Most commands write one variable, which is found without a walk over all.
  for (Slots rest = changes.writes; rest.any();) {
    const Slot slot = lowest_of(rest);
    rest.reset(slot);
    ranges_[slot] = {};
    if (const auto index = text_index(slot)) texts_[*index].reset();
  }
  std::erase_if(equalities_, [&](const Equality& each) {
    return (each.rests_on & changes.writes).any() || (each.cell && changes.writes_database);
  });
}

void Knowledge::join(const Knowledge& other) {
  if (!other.is_reachable_) return;
  if (!is_reachable_) {
    *this = other;
    return;
  }
  for (Slot slot = 0; slot < slot_count; ++slot) {
    ranges_[slot] = {std::min(ranges_[slot].low, other.ranges_[slot].low),
                     std::max(ranges_[slot].high, other.ranges_[slot].high)};
  }
  std::erase_if(equalities_, [&](const Equality& each) {
    return std::ranges::find(other.equalities_, each) == other.equalities_.end();
  });
  for (std::size_t index = 0; index < texts_.size(); ++index) {
    if (texts_[index] != other.texts_[index]) texts_[index].reset();
  }
}

}  // namespace wolfev::opt
