#include "codegen/cpp/body.hpp"

#include <algorithm>
#include <utility>

#include "codegen/cpp/syntax.hpp"
#include "model/ascii.hpp"
#include "runtime/special_codes.hpp"

namespace wolfev::cpp {

Expression Body::constant(std::int32_t value) {
  return {number_literal(value), value};
}

std::string Body::scope() {
  program.need_world();
  function.uses_scope = true;
  return "here";
}

std::string_view Body::from(std::string_view header, std::string_view name) {
  program.headers.insert(header);
  return name;
}

std::string Body::member(const Variable& variable) {
  const bool is_own = variable.bank == Bank::common_self && script.common_event != nullptr &&
                      variable.group == script.event_id();
  if (!is_own) return program.path(variable);
  function.uses_self = true;
  return "self." + program.member(variable);
}

Place Body::place(const Operand& operand) {
  if (operand.indirect) {
    program.uses_databases = true;
    program.need_world();
    const Expression pointer = number({operand.value, operand.literal});
    return {.address = {.text = fmt::format("pointed_to({})", pointer.text),
                        .is_seeded = pointer.is_seeded}};
  }
  const std::optional<Variable> variable = program.variable_at(script, operand.value);
  program.uses_databases = program.uses_databases || Cell::at(operand.value);
  if (!variable) return {.address = constant(operand.value)};
  return {member(*variable), variable->is_string(), constant(operand.value)};
}

Expression Body::read(const Place& from, bool as_operand) {
  if (from.is_number()) return {*from.member};
  if (from.is_text() && as_operand) {
    return {
        fmt::format("Int({}({}, version))", this->from("text", "leading_number"), *from.member)};
  }
  const std::optional<std::int32_t> address = from.address.constant;
  const std::optional<Variable> variable = address ? Variable::at(*address) : std::nullopt;
  const bool may_be_text = !variable || variable->is_string();
  return {.text = fmt::format("{}({}, {})", as_operand && may_be_text ? "operand" : "get", scope(),
                              from.address.text),
          .is_addressed = true,
          .is_seeded = !address || variable == wolf::seed_variable ||
                       (variable && variable->bank == Bank::random)};
}

Expression Body::number(const Operand& operand, bool as_operand) {
  if (const std::optional<std::int32_t> value = operand.constant()) return constant(*value);
  if (!operand.indirect || !as_operand) return read(place(operand), as_operand);
  program.uses_databases = true;
  const Expression pointer = number({operand.value, operand.literal}, true);
  return read({.address = {fmt::format("pointed_to({})", pointer.text)}}, true);
}

Expression Body::read_text(const Place& from) {
  if (from.is_text()) return {*from.member};
  return {.text = fmt::format("get_text({}, {})", scope(), from.address.text),
          .is_addressed = true};
}

Expression Body::literal(std::string_view bytes) {
  return literal(Literal(bytes, script.file->encoding));
}

Expression Body::literal(const Literal& decoded) {
  if (decoded.is_plain) return {string_literal(decoded.text)};
  // Text and variables in turn; there is one more text than there are variables.
  std::vector<std::string> texts(1);
  std::vector<Variable> variables;
  bool has_only_members = !program.may_disable_codes;
  wolf::split_at_codes(
      decoded.text, [&](std::string_view plain) { texts.back() += plain; },
      [&](wolf::SpecialCode code) {
        code.variable.index = parse_integer<std::int32_t>(code.argument).value_or(-1);
        const bool is_variable =
            code.kind == wolf::SpecialCode::Kind::variable && code.variable.has_address();
        const std::optional<Variable> variable =
            is_variable ? program.variable_at(script, code.variable.address()) : std::nullopt;
        has_only_members = has_only_members && variable;
        variables.push_back(variable.value_or(Variable()));
        texts.emplace_back();
      });
  constexpr std::size_t most_pieces = 32;
  if (!has_only_members || variables.size() > most_pieces) {
    program.uses_databases = true;
    return {.text = fmt::format("expand({}, {})", scope(), string_literal(decoded.text)),
            .is_addressed = true};
  }
  if (variables.empty()) return {string_literal(texts.front())};
  std::vector<std::string> pieces;
  for (std::size_t k = 0; k < texts.size(); ++k) {
    if (!texts[k].empty()) pieces.push_back(string_literal(texts[k]));
    if (k < variables.size()) pieces.push_back(member(variables[k]));
  }
  return {fmt::format("{}({})", from("text", "join"), joined(pieces))};
}

Expression Body::pattern(std::string_view bytes) {
  const std::string decoded = decode(bytes, script.file->encoding);
  if (decoded.find("<<") == std::string::npos) return {string_literal(decoded)};
  program.uses_databases = true;
  return {.text = fmt::format("expand_pattern({}, {})", scope(), string_literal(decoded)),
          .is_addressed = true};
}

Expression Body::text(const StringOperand& operand) {
  if (operand.is_literal) return literal(operand.text);
  const std::optional<Variable> variable = program.variable_at(script, operand.address);
  if (variable && !variable->is_string()) return {string_literal("<<ERROR>>")};
  return read_text(place({operand.address}));
}

void Body::start_line(Line line) {
  origin_ = fmt::format("line {}", line);
}

void Body::remark(std::string_view text) {
  origin_.append(": ").append(text);
}

int Body::indent() const {
  // Further in, a line would be mostly spaces.
  constexpr int deepest = 24;
  return std::min(depth_, deepest);
}

void Body::add(std::string code) {
  if (code.starts_with('}')) --depth_;
  const int depth = indent();
  if (code.ends_with('{')) ++depth_;
  if (!origin_.empty() && code != "}")
    code.append("  ").append(comment(std::exchange(origin_, {})));
  program.add_output(code.size() + 2 * static_cast<std::size_t>(depth));
  rows_.push_back({depth, std::move(code)});
}

void Body::add_comment(std::string_view text) {
  for (const std::string_view line : lines_of(text)) rows_.push_back({indent(), comment(line)});
  origin_.clear();
}

void Body::store(const Place& to, const Expression& value) {
  if (!to.is_number()) {
    write("set({}, {}, {});", scope(), to.address.text, value.text);
  } else {
    // Compilers warn of a variable that is assigned to itself.
    write("{} = {}{};", *to.member, value.text, value.text == to.member ? " + 0" : "");
  }
}

void Body::store_text(const Place& to, const Expression& value) {
  if (to.is_number()) {
    write("{} = {}({}, version);", *to.member, from("text", "leading_number"), value.text);
  } else if (!to.member) {
    write("set_text({}, {}, {});", scope(), to.address.text, value.text);
  } else if (value.text == to.member) {
    write("{0} = std::string({0});", *to.member);
  } else {
    write("{} = {};", *to.member, value.text);
  }
}

void Body::wait(std::string_view frames) {
  if (function.is_coroutine) {
    write("co_await Frames({});", frames);
  } else {
    write("static_cast<void>({});", frames);
  }
}

void Body::open_scope() {
  if (!std::exchange(in_scope_, true)) add("{");
}

void Body::name(Expression& value, std::string_view as) {
  open_scope();
  write("const auto {} = {};", as, value.text);
  value = {std::string(as)};
}

void Body::put_in_order(std::initializer_list<std::pair<Expression*, std::string_view>> values) {
  const auto is_seeded = [](const auto& entry) { return entry.first->is_seeded; };
  if (std::ranges::count_if(values, is_seeded) < 2) return;
  for (const auto& [value, as] : values) {
    if (value->is_seeded) name(*value, as);
  }
}

void Body::end_statement() {
  if (std::exchange(in_scope_, false)) add("}");
}

void Body::add_label(std::string label) {
  rows_.push_back({indent() - 1, std::move(label), true});
}

std::string Body::go_to(const std::string& label) {
  used_labels_.insert(label);
  return fmt::format("goto {};", label);
}

void Body::finish() {
  std::size_t size = 0;
  for (const Row& row : rows_)
    size += 2 * static_cast<std::size_t>(row.depth) + row.code.size() + 3;
  function.body.reserve(size);
  for (const Row& row : rows_) {
    if (row.is_label && !used_labels_.contains(row.code)) continue;
    function.body.append(2 * static_cast<std::size_t>(row.depth), ' ').append(row.code);
    function.body += row.is_label ? ":;\n" : "\n";
  }
}

}  // namespace wolfev::cpp
