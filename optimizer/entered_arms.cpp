#include "optimizer/entered_arms.hpp"

#include <map>
#include <set>

#include "model/ascii.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev::opt {
namespace {

/// A name such as `back\cself[40]`, by which the Basic System returns from a subroutine.
struct NumberedName {
  std::string_view stem;
  std::int32_t variable = 0;

  static std::optional<NumberedName> of(const Literal& name) {
    constexpr std::string_view code = "\\cself[";
    const std::string_view text = name.text;
    const std::size_t at = text.find('\\');
    if (at == std::string_view::npos || !text.substr(at).starts_with(code) || !text.ends_with(']'))
      return std::nullopt;
    const std::size_t first = at + code.size();
    const Variable self{
        Bank::own_self, 0,
        parse_integer<std::int32_t>(text.substr(first, text.size() - 1 - first)).value_or(-1)};
    if (!self.has_address() || self.is_string()) return std::nullopt;
    return NumberedName{text.substr(0, at), self.address()};
  }
};

/// Follows every path from the entry, with the value of the one variable that jumps go by.
class Explorer {
 public:
  explicit Explorer(const ScriptFacts& script) : script_(script) {
    for (const Line jump : script.lines_with(Code::jump)) {
      if (const auto name = NumberedName::of(script.jump_name(jump))) variable_ = name->variable;
    }
  }

  std::vector<bool> lines_before_any_branch(int indent) const {
    const std::span<const Command> lines = script_.lines();
    std::vector<bool> reached(lines.size());
    std::set<State> seen{{0, std::nullopt}};
    for (std::vector<State> open{*seen.begin()}; !open.empty();) {
      const auto [line, value] = open.back();
      open.pop_back();
      if (line == lines.size()) continue;
      reached[line] = true;
      const Role role = lines[line].role();
      if (lines[line].indent() == indent && (role == Role::branch || role == Role::branch_end))
        continue;
      for (const Line next : script_.control_flow()->forward()[line]) {
        const State state{next, value_after(line, value)};
        if (can_go(line, next, value) && seen.insert(state).second) open.push_back(state);
      }
    }
    return reached;
  }

 private:
  using Held = std::optional<std::int32_t>;
  using State = std::pair<Line, Held>;

  Held value_after(Line line, Held value) const {
    const Effects& effects = script_.effects()[line];
    if (effects.calls || effects.pause != Pause::never) return std::nullopt;
    if (!effects.may_write(variable_)) return value;
    const Command& command = script_.lines()[line];
    const SetVariable view = SetVariable::of(command);
    // A few small numbers, so that the states stay few.
    const bool is_constant = command.code() == Code::set_variable &&
                             view.target == Operand{variable_} &&
                             view.assignment == Assignment::set && view.op == Operator::add &&
                             view.right.constant() == 0 &&
                             static_cast<std::uint32_t>(view.left.constant().value_or(-1)) < 32;
    return is_constant ? view.left.constant() : std::nullopt;
  }

  bool can_go(Line from, Line to, Held value) const {
    const std::span<const Command> lines = script_.lines();
    if (!value || lines[from].code() != Code::jump || to == from + 1 || to == lines.size())
      return true;
    const std::optional<NumberedName> name = NumberedName::of(script_.jump_name(from));
    if (!name || name->variable != variable_) return true;
    const Literal label(lines[to].string_at(0), script_.ref().file->encoding);
    return !label.is_plain || label.text == fmt::format("{}{}", name->stem, *value);
  }

  const ScriptFacts& script_;
  std::int32_t variable_ = 0;
};

}  // namespace

bool can_run_two_arms(const ScriptFacts& script, Code at) {
  if (script.control_flow() == nullptr || !script.is_whole_event()) return true;
  const std::span<const Command> lines = script.lines();
  const Explorer explorer(script);
  std::map<int, std::vector<bool>> reached;
  for (const Code last_arm : {at, Code::cancel_arm}) {
    for (const Line line : script.lines_with(last_arm)) {
      const int indent = lines[line].indent();
      if (!reached.contains(indent)) reached[indent] = explorer.lines_before_any_branch(indent);
      for (Line marker = *script.landmarks().branch_of(line) + 1; marker <= line;
           marker = script.outline().after(marker)) {
        if (reached[indent][marker]) return true;
      }
    }
  }
  return false;
}

}  // namespace wolfev::opt
