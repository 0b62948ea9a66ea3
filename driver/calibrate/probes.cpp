#include "driver/calibrate/probes.hpp"

#include <algorithm>
#include <utility>

#include "analyzer/game_data.hpp"
#include "model/ascii.hpp"
#include "model/views/call.hpp"
#include "model/views/control.hpp"
#include "model/views/database_access.hpp"
#include "model/views/set_string.hpp"
#include "parser/binary/common_events.hpp"

namespace wolfev::calibration {
namespace {

constexpr std::int32_t own(std::int32_t index) {
  return Variable{Bank::own_self, 0, index}.address();
}

// Self variables only, since a game need not define any others.
constexpr std::int32_t text_target = own(5);
constexpr std::int32_t text_source = own(6);
constexpr std::int32_t scratch = own(10);
constexpr std::int32_t zero = own(11);
constexpr std::int32_t mark_number = own(12);
constexpr std::int32_t earlier_count = own(13);
constexpr std::int32_t later_count = own(14);
constexpr std::int32_t fourth_arm_ran = own(15);
constexpr std::int32_t command_count = wolf::command_count_variable.address();

/// The probes follow it, and the event that runs them all comes last.
constexpr std::int32_t test_event = 0;

constexpr std::int32_t id_of(Probe probe) {
  return static_cast<std::int32_t>(probe) + 1;
}

constexpr std::string_view mark_prefix = "mark-";
constexpr std::string_view behaviour_prefix = "behaviour-";
constexpr std::string_view file_suffix = ".txt";

std::string code_for(std::int32_t self) {
  return fmt::format("\\cself[{}]", self - own(0));
}

/// The number in `PREFIX123.txt`.
std::optional<std::int32_t> number_in(std::string_view file, std::string_view prefix) {
  if (!file.starts_with(prefix) || !file.ends_with(file_suffix)) return std::nullopt;
  file.remove_prefix(prefix.size());
  return parse_integer<std::int32_t>(file.substr(0, file.find('.')));
}

Block operator+(Block left, const Block& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

Block operator*(const Block& block, int times) {
  Block all;
  for (int k = 0; k < times; ++k) all.insert(all.end(), block.begin(), block.end());
  return all;
}

/// Words small pieces of event code.
class Writer {
 public:
  explicit Writer(Storage& storage) : storage_(storage) {}

  Block line(const auto& view) const { return {{view.encode(storage_)}}; }
  Block line(Code code, std::vector<std::string_view> texts = {}) const {
    return {{new_command(storage_, code, {}, std::move(texts))}};
  }
  Block set(std::int32_t target, std::int32_t left, Operator op = Operator::add,
            std::int32_t right = 0) const {
    return line(SetVariable{{target}, Assignment::set, {left}, op, {right}});
  }
  Block set_text(std::int32_t target, std::string_view text) const {
    return line(SetString{.target = {target}, .text = text});
  }
  Block loop(std::int32_t count, Block body) const {
    return {new_loop(storage_, {count}, std::move(body))};
  }
  Block call(std::int32_t event) const { return line(Call{.target = {.number = event}}); }
  Block create_file(std::string_view prefix, std::int32_t number) const {
    const std::string name = fmt::format("{}{}{}", prefix, code_for(number), file_suffix);
    return line(
        SetString{.target = {text_target}, .operation = StringOperation::write_file, .text = name});
  }

  /// Its test fails for any variable that is not negative.
  Block never(std::int32_t variable, Block arm = {}) const {
    return {new_condition(storage_, {{{{variable}, Comparison::equal, {-1}}, std::move(arm)}})};
  }

  /// Four tests, of which only the last holds.
  Block in_fourth_arm(const Block& body) const {
    constexpr std::int32_t arms = 4;
    NumberCondition condition;
    std::vector<Body> bodies;
    for (std::int32_t arm = 1; arm <= arms; ++arm) {
      condition.tests.push_back({{zero}, Comparison::equal, {arms - arm}});
      bodies.push_back({Arm{arm}.encode(storage_), arm == arms ? body : Block()});
    }
    return {{condition.encode(storage_), std::move(bodies)}};
  }

 private:
  Storage& storage_;
};

/// How many commands a condition that fails counts: more if it is slow.
Block count_condition(const Writer& write, std::int32_t count) {
  return write.set(count, command_count) + write.never(zero) +
         write.set(count, command_count, Operator::subtract, count);
}

/// It stands before any slow condition.
Block first_half_of_test(const Writer& write) {
  return write.in_fourth_arm(write.set(fourth_arm_ran, 1)) + count_condition(write, earlier_count);
}

/// It stands after one. Reports 10 for each command that this has added, and 1 for the fourth arm.
Block second_half_of_test(const Writer& write) {
  const auto in_first_half = [](std::int32_t self) {
    return Variable{Bank::common_self, test_event, self - own(0)}.address();
  };
  return write.call(test_event) + count_condition(write, later_count) +
         write.set(scratch, later_count, Operator::subtract, in_first_half(earlier_count)) +
         write.set(scratch, scratch, Operator::multiply, 10) +
         write.set(scratch, scratch, Operator::add, in_first_half(fourth_arm_ran)) +
         write.create_file(behaviour_prefix, scratch);
}

void add_scans(const Writer& write, ByProbe<Block>& scripts) {
  const Block filler = write.set(scratch, 0);
  const auto add_pair = [&](Probe near, Probe far, const auto& around) {
    scripts[near] = around(filler * short_scan);
    scripts[far] = around(filler * long_scan);
  };
  const auto jump_by = [&](std::string name) {
    return [&write, name = std::move(name)](const Block& lines) {
      return write.line(Code::jump, {name}) + lines + write.line(Code::label, {"0"});
    };
  };
  add_pair(Probe::near_break, Probe::far_break,
           [&](const Block& lines) { return write.loop(1, write.line(Code::break_loop) + lines); });
  add_pair(Probe::near_repeat, Probe::far_repeat,
           [&](const Block& lines) { return write.loop(repeats + 1, write.never(zero, lines)); });
  add_pair(Probe::near_jump, Probe::far_jump, jump_by("0"));
  add_pair(Probe::near_computed_jump, Probe::far_computed_jump, jump_by(code_for(zero)));
}

void add_commands(const Writer& write, ByProbe<Block>& scripts) {
  const Block comment = write.line(Code::comment, {"c"});
  scripts[Probe::assignments] = write.set(scratch, 0) * copies;
  scripts[Probe::idle_lines] = (comment + write.line(Code::blank)) * (copies / 2);
  scripts[Probe::comments] = comment * copies;
  scripts[Probe::iterations] = write.loop(copies, {});
  scripts[Probe::broken_loops] = write.loop(1, write.line(Code::break_loop)) * copies;
  scripts[Probe::sums] = write.line(SetVariable{{scratch}, Assignment::add, {zero}}) * copies;
  scripts[Probe::divisions] = write.set(scratch, 1000, Operator::divide, 7) * copies;
  scripts[Probe::slow_operations] =
      write.line(SetVariable{{scratch}, Assignment::set, {.value = 1, .literal = true}}) * copies;
  scripts[Probe::fast_conditions] = write.never(zero) * copies;
  scripts[Probe::short_texts] = write.set_text(text_target, short_text) * copies;
  scripts[Probe::long_texts] = write.set_text(text_target, long_text) * copies;
  scripts[Probe::text_copies] =
      write.set_text(text_source, short_text) +
      write.line(SetString{
          .target = {text_target}, .source = StringSource::variable, .source_value = text_source}) *
          (copies - 1);
  scripts[Probe::calls] = write.call(id_of(Probe::empty)) * copies;
  scripts[Probe::slow_conditions] = write.never(command_count) * copies;
}

/// On the first number that the changeable database holds.
void add_cell_accesses(const Writer& write, const Database& database, ByProbe<Block>& scripts) {
  for (std::int32_t type = 0; database.type(type) != nullptr; ++type) {
    const DatabaseType& table = *database.type(type);
    const auto number = std::ranges::find(table.fields, false, &FieldSlot::is_string);
    if (number == table.fields.end() || table.record_count == 0) continue;
    const auto field = static_cast<std::int32_t>(number - table.fields.begin());
    DatabaseAccess access{.type = {{type}}, .field = {{field}}, .value = {scratch}};
    scripts[Probe::cell_writes] = write.line(access) * copies;
    access.reads = true;
    scripts[Probe::cell_reads] = write.line(access) * copies;
    access.field = {{later_count}};
    scripts[Probe::computed_cell_reads] =
        write.set(later_count, field) + write.line(access) * copies;
    return;
  }
}

/// No fewer than run. No probe takes an arm, and what follows a break or jump is passed over.
std::int32_t commands_in(const Block& block) {
  constexpr std::int32_t most_per_statement = 3;
  std::int32_t commands = 0;
  for (const Statement& statement : block) {
    commands += most_per_statement;
    if (statement.code() == Code::break_loop || statement.code() == Code::jump) break;
    if (statement.is_loop()) {
      commands += CountedLoop::of(statement.command).count.value *
                  (commands_in(statement.bodies.front().block) + 2);
    }
  }
  return commands;
}

}  // namespace

std::optional<Behaviour> Behaviour::reported_by(std::string_view file) {
  const std::optional<std::int32_t> report = number_in(file, behaviour_prefix);
  if (!report) return std::nullopt;
  return Behaviour{.slow_conditions_spread = *report >= 10,
                   .fast_conditions_try_three = *report % 10 == 0};
}

std::optional<Mark> Mark::named(std::string_view file) {
  const std::optional<std::int32_t> number = number_in(file, mark_prefix);
  return number >= 0 ? std::optional(Mark{*number}) : std::nullopt;
}

std::string Mark::file() const {
  return fmt::format("{}{}{}", mark_prefix, number, file_suffix);
}

Probes::Probes(const Project& game) : command_limit_(version_of(game.engine).commands_per_frame) {
  const Writer write(*storage_);
  add_scans(write, scripts_);
  add_commands(write, scripts_);
  add_cell_accesses(write, game.databases[DatabaseKind::changeable], scripts_);
}

std::int32_t Probes::most_calls(Probe probe) const {
  // The call, its closing blank and the loop around it.
  constexpr std::int32_t per_call = 6;
  return command_limit_ / (samples_per_frame + 1) / (commands_in(scripts_[probe]) + per_call);
}

std::vector<CommonEvent> Probes::events(const ByProbe<std::int32_t>& calls) const {
  const Writer write(*storage_);
  std::vector<CommonEvent> all;
  const auto add = [&](const Block& block) {
    CommonEvent& event = all.emplace_back(CommonEvent{.id = static_cast<std::int32_t>(all.size())});
    event.script.commands = flatten(block + write.line(Code::blank), Blanks::closing);
  };
  add(first_half_of_test(write));
  for (const Block& script : scripts_) add(script);

  // The samples stand in a row, so that no scan falls between marks.
  const Block mark = write.create_file(mark_prefix, mark_number) +
                     write.set(mark_number, mark_number, Operator::add, 1);
  Block round;
  for (std::size_t k = 0; k < probe_count; ++k) {
    const auto probe = static_cast<Probe>(k);
    const Block sample =
        probe == Probe::marks ? Block() : write.loop(calls[probe], write.call(id_of(probe)));
    round =
        std::move(round) + write.line(Wait{{1}}) + mark * 2 + (sample + mark) * samples_per_frame;
  }
  constexpr std::int32_t rounds = 10'000;
  add(write.set_text(text_target, "x") + second_half_of_test(write) + write.loop(rounds, round));
  all.back().condition = RunCondition::always();
  return binary::new_common_export(std::move(all)).common_events;
}

}  // namespace wolfev::calibration
