#include <array>
#include <variant>

#include "codegen/cpp/enumerators.hpp"
#include "codegen/cpp/statements.hpp"
#include "codegen/cpp/syntax.hpp"
#include "model/views/set_variable_plus.hpp"

// The commands that compute numbers or move them in and out of the databases.

namespace wolfev::cpp {
namespace {

using wolf::Path;

constexpr std::array<std::string_view, 9> operator_signs{"+", "-", "*", "/", "%",
                                                         "&", "",  "|", "^"};
constexpr std::array<std::string_view, 6> comparison_signs{">", ">=", "==", "<=", "<", "!="};

template <class... Arguments>
Expression call(std::string_view function, const Arguments&... arguments) {
  return {.text = fmt::format("{}({})", function, joined({arguments.text...})),
          .is_addressed = (arguments.is_addressed || ...),
          .is_seeded = (arguments.is_seeded || ...)};
}

/// From `+=` to `%=`.
std::optional<Operator> operator_of(Assignment assignment) {
  if (assignment < Assignment::add || assignment > Assignment::remainder) return std::nullopt;
  return static_cast<Operator>(static_cast<int>(assignment) - 1);
}

Expression operation(Body& out, Path path, const Expression& left, Operator op,
                     const Expression& right) {
  const auto index = static_cast<std::size_t>(op);
  if (op == Operator::random) {
    Expression draw = call(out.from("random", "random.between"), left, right);
    draw.is_seeded = true;
    return draw;
  }
  if (op == Operator::shift_left) return call("shift_left", left, right);
  // The editor has no form with one operand, and no constant of a million or more.
  const bool is_copy = op == Operator::add && right.constant == 0;
  const bool is_negation = op == Operator::subtract && left.constant == 0;
  if ((is_copy && left.constant) || (is_negation && right.constant)) {
    wolf::Random unused;
    return Body::constant(wolf::operate(path, *left.constant, op, *right.constant, unused));
  }
  if (is_copy) return path == Path::fast ? left : call("slow::clamped", left);
  if (path != Path::fast && op <= Operator::multiply) {
    return call(fmt::format("slow::{}", operator_names[index]), left, right);
  }
  Expression result = call("", left, right);
  result.text = fmt::format(
      "{} {} {}", left.constant && right.constant ? call("Int", left).text : left.operand(),
      operator_signs[index], right.operand());
  result.is_compound = true;
  return result;
}

/// The target's new value. `old` gives the one that it has.
Expression assigned(Body& out, Path path, auto old, Assignment assignment,
                    const Expression& result) {
  if (const std::optional<Operator> op = operator_of(assignment)) {
    return operation(out, path, old(), *op, result);
  }
  switch (assignment) {
    case Assignment::raise_to: return call("larger", old(), result);
    case Assignment::lower_to: return call("smaller", old(), result);
    case Assignment::absolute: return call("absolute", result);
    case Assignment::sine:
    case Assignment::cosine:
    case Assignment::square_root:
      return call(out.from("trigonometry", assignment_names[static_cast<std::size_t>(assignment)]),
                  result);
    default: return result;
  }
}

class Calculation {
 public:
  Calculation(Body& out, const SetVariable& view)
      : out_(out), view_(view), path_(out.program.fast_path.path_of(out.script, view)) {}

  void write() {
    if (view_.cell) {
      write_to_cell();
    } else if (view_.range) {
      write_range();
    } else if (const std::optional<Cell> cell = Cell::at(view_.target.value);
               cell && path_ == Path::fast) {
      out_.program.uses_databases = true;
      out_.program.need_world();
      write_to({fmt::format("databases.bound_cell({{DatabaseKind::changeable, {}, {}, {}}})",
                            cell->type, cell->record, cell->field)});
    } else {
      write_to(out_.place(view_.target));
    }
  }

 private:
  void write_range() {
    out_.program.uses_databases = true;
    out_.write("for (const Number address : range({}, {})) {{", number_literal(view_.target.value),
               number_literal(*view_.range));
    const std::string address = view_.target.indirect
                                    ? fmt::format("pointed_to(get({}, address))", out_.scope())
                                    : "address";
    write_to({.address = {address}});
    out_.end_statement();
    out_.add("}");
  }

  void write_to_cell() {
    out_.program.uses_databases = true;
    out_.program.need_world();
    Expression cell{fmt::format("databases.cell({{DatabaseKind::changeable, {}, {}, {}}})",
                                out_.number(view_.cell->type).text,
                                out_.number(view_.cell->record).text,
                                out_.number(view_.cell->field).text)};
    out_.name(cell, "cell");
    const Expression value = stored([] { return Expression{"databases.read(cell)"}; }, result());
    out_.write("databases.write(cell, Assignment::set, {});", value.text);
  }

  void write_to(Place target) {
    if (!target.member && !target.address.constant && target.address.text != "address") {
      out_.name(target.address, "target");
    }
    Expression value = result();
    const std::optional<Operator> op = operator_of(view_.assignment);
    const bool wraps = path_ == Path::fast || (path_ == Path::slow && op > Operator::multiply);
    if (op && wraps && target.is_number() && !view_.limited && value.text != target.member) {
      out_.write("{} {}= {};", *target.member, operator_signs[static_cast<std::size_t>(*op)],
                 value.text);
      return;
    }
    if (!target.member && value.is_seeded && wolf::reads_target(view_.assignment)) {
      out_.name(value, "result");
    }
    out_.store(target, stored([&] { return out_.read(target); }, value));
  }

  /// The right side.
  Expression result() {
    Expression left = out_.number(view_.left, true);
    Expression right = out_.number(view_.right, true);
    out_.put_in_order({{&left, "left"}, {&right, "right"}});
    if (view_.assignment == Assignment::angle) {
      return path_ == Path::fast
                 ? call(out_.from("trigonometry", "angle"), left, right, Expression{"version"})
                 : call(out_.from("trigonometry", "slow::angle"), left, right);
    }
    if (path_ != Path::real) return operation(out_, path_, left, view_.op, right);
    return call(out_.from("calculation", "real::operate"), left, Expression{spelled(view_.op)},
                right,
                Expression{.text = std::string(out_.from("random", "random")),
                           .is_seeded = view_.op == Operator::random},
                Expression{"version"});
  }

  Expression stored(auto old, const Expression& value) {
    if (view_.assignment == Assignment::angle) return value;
    const Expression exact =
        path_ == Path::real
            ? call("real::assign", wolf::reads_target(view_.assignment) ? old() : Body::constant(0),
                   Expression{spelled(view_.assignment)}, value, Expression{"version"})
            : assigned(out_, path_, old, view_.assignment, value);
    return view_.limited ? call("limited", exact) : exact;
  }

  Body& out_;
  const SetVariable& view_;
  Path path_;
};

Expression answer(Body& out, const Command& command, const SetVariablePlus& view) {
  if (const auto* query = std::get_if<PictureQuery>(&view.query)) {
    out.program.need_world();
    return call("host.picture_item", out.number(query->picture),
                Body::constant(static_cast<std::int32_t>(query->item)));
  }
  if (const auto* query = std::get_if<GameQuery>(&view.query)) {
    if (query->item == GameQuery::Item::common_event_id) {
      return Body::constant(out.script.common_event != nullptr ? out.script.event_id()
                                                               : wolf::no_event);
    }
    if (query->item == GameQuery::Item::map_event_id) {
      out.program.need_world();
      return {"map_event"};
    }
  }
  return request(out, command);
}

class DatabaseStatement {
 public:
  DatabaseStatement(Body& out, const Command& command)
      : out_(out), view_(DatabaseAccess::of(command)), is_array_(command.code() == Code::xy_array) {
    out.program.need_world();
    out.program.uses_databases = out.program.uses_databases || !is_array_;
    std::vector<std::string> keys{spelled(is_array_ ? DatabaseKind() : view_.database)};
    std::vector<std::string> names;
    for (const BoundKey& key : out.program.data.bind(view_, is_array_, out.script.file->encoding)) {
      const Expression number = key.goes_by_name()
                                    ? call("named", Expression{string_literal(*key.name, "sv")})
                                    : out.number(key.number);
      keys.push_back(number.text);
      where_.is_seeded = where_.is_seeded || number.is_seeded;
      if (key.is_bound) names.push_back(*key.name);
    }
    where_.text = fmt::format("{}{{{}}}", where_.is_seeded ? "Selection" : "", joined(keys));
    if (!names.empty()) out.remark(joined(names, " / "));
    if (where_.is_seeded) out.name(where_, "where");
  }

  void write() {
    const std::string store = is_array_ ? "arrays." : "databases.";
    switch (view_.form) {
      case Form::cell:
        is_array_ ? write_array() : write_cell(call("databases.cell", where_));
        break;
      case Form::record_count: receive(call(store + "record_count", where_)); break;
      case Form::field_count: receive(call(store + "field_count", where_)); break;
      case Form::reset_type: out_.write("{}reset_type({});", store, where_.text); break;
      case Form::reset_record: out_.write("{}reset_record({});", store, where_.text); break;
      case Form::identify_type: identify(view_.type, "type"); break;
      case Form::identify_record: identify(view_.record, "record"); break;
      case Form::identify_field: identify(view_.field, "field"); break;
    }
  }

 private:
  using Form = DatabaseAccess::Form;

  void receive(const Expression& number) {
    const Place to = out_.place(view_.value);
    const std::optional<Operator> op = operator_of(view_.assignment);
    if (!to.is_number()) {
      out_.write("receive({}, {}, {}, {});", out_.scope(), to.address.text, how(), number.text);
    } else if (view_.assignment == Assignment::set) {
      out_.store(to, number);
    } else if (op && op != Operator::remainder) {
      out_.write("{} {}= {};", *to.member, operator_signs[static_cast<std::size_t>(*op)],
                 number.text);
    } else {
      out_.store(to, call("assign_in_database", out_.read(to), Expression{how()}, number));
    }
  }

  void write_array() {
    if (view_.reads) {
      receive(call("arrays.read", where_));
    } else {
      out_.write("arrays.write({}, {}, {});", where_.text, how(), out_.number(view_.value).text);
    }
  }

  void write_cell(const Expression& cell) {
    if (view_.text) {
      out_.write("databases.write_text({}, {}, {});", cell.text, how(),
                 out_.literal(*view_.text).text);
      return;
    }
    const std::optional<Variable> variable =
        view_.value.indirect ? std::nullopt
                             : out_.program.variable_at(out_.script, view_.value.value);
    const bool is_number = variable && !variable->is_string();
    if (view_.reads && is_number) {
      const bool is_fast = out_.program.fast_path.is_fast(out_.script, view_);
      receive(call(is_fast ? "databases.peek" : "databases.read", cell));
    } else if (view_.reads && variable && view_.assignment == Assignment::set) {
      out_.store_text(out_.place(view_.value), call("read_text", Expression{out_.scope()}, cell));
    } else if (view_.reads) {
      out_.write("load({}, {}, {}, {});", out_.scope(), address(), how(), cell.text);
    } else if (is_number || view_.value.constant()) {
      out_.write("databases.write({}, {}, {});", cell.text, how(), out_.number(view_.value).text);
    } else if (variable) {
      out_.write("databases.write_text({}, {}, {});", cell.text, how(),
                 *out_.place(view_.value).member);
    } else {
      out_.write("store({}, {}, {}, {});", out_.scope(), cell.text, how(), address());
    }
  }

  void identify(const Selector& asked, std::string_view what) {
    if (asked.name) {
      receive(call(fmt::format("databases.find_{}", what), where_));
    } else {
      out_.write("receive_text({}, {}, {}, databases.{}_name({}));", out_.scope(), address(), how(),
                 what, where_.text);
    }
  }

  std::string how() const { return spelled(view_.assignment); }
  std::string address() { return out_.place(view_.value).address.text; }

  Body& out_;
  DatabaseAccess view_;
  bool is_array_;
  Expression where_;
};

}  // namespace

void write_set_variable(Body& out, const Command& command) {
  const SetVariable view = SetVariable::of(command);
  Calculation(out, view).write();
}

void write_set_variable_plus(Body& out, const Command& command) {
  const SetVariablePlus view = SetVariablePlus::of(command);
  Place target = out.place(view.target);
  if (view.target.indirect) out.name(target.address, "target");
  Expression value = answer(out, command, view);
  if (!target.member && value.is_seeded) out.name(value, "answer");
  value = assigned(out, Path::slow, [&] { return out.read(target); }, view.assignment, value);
  out.store(target, view.limited ? call("limited", value) : value);
}

void write_database(Body& out, const Command& command) {
  DatabaseStatement(out, command).write();
}

std::string number_test(Body& out, const NumberTest& test) {
  const Expression left = out.number(test.left);
  const Expression right = out.number(test.right);
  const auto index = static_cast<std::size_t>(test.comparison);
  if (test.comparison > Comparison::has_bits || (left.is_seeded && right.is_seeded)) {
    return fmt::format("bool({}{{{}, {}, {}}})", out.from("converted", "OrderedTest"), left.text,
                       spelled(test.comparison), right.text);
  }
  if (test.comparison == Comparison::has_bits) return call("has_bits", left, right).text;
  return fmt::format("{} {} {}", left.text, comparison_signs[index], right.text);
}

}  // namespace wolfev::cpp
