#include "codegen/cpp/function.hpp"

#include <algorithm>

#include "analyzer/host_calls.hpp"
#include "codegen/cpp/statements.hpp"
#include "codegen/cpp/syntax.hpp"
#include "model/views/control.hpp"

namespace wolfev::cpp {

FunctionWriter::FunctionWriter(Body& body)
    : out(body),
      lines(body.script.script->body()),
      outline(body.program.facts[body.function.event].outline()),
      landmarks(body.program.facts[body.function.event].landmarks()),
      costs_(body.program.facts.costs_in(body.program.facts[body.function.event])),
      shared_searches_(lines, outline, landmarks) {}

Layout FunctionWriter::layout() const {
  return layout_of(lines, outline, landmarks, shared_searches_);
}

void FunctionWriter::flush_count() {
  if (out.program.counts_commands && uncounted_ > 0)
    out.add_aside(fmt::format("count({});", uncounted_));
  uncounted_ = 0;
}

std::string FunctionWriter::label_name(const Landmarks::NamedLabel& label) const {
  return identifier(fmt::format("label{}", label.line), label.name.text);
}

void FunctionWriter::label(Line line) {
  const auto& labels = landmarks.labels();
  out.add_label(
      label_name(*std::ranges::lower_bound(labels, line, {}, &Landmarks::NamedLabel::line)));
}

void FunctionWriter::statement(Line line) {
  const Command& command = lines[line];
  count(static_cast<std::size_t>(costs_.weight(line)));
  if (command.code() == Code::comment) {
    out.add_comment(decode(command.string_at(0), out.script.file->encoding));
  }
  if (is_filler(command.code()) || command.code() == Code::clear_debug_text) return;
  flush_count();
  if (command.code() == Code::label) {
    label(line);
    return;
  }
  out.start_line(line);
  if (!is_modelled(command, out.program.project.engine)) {
    write_host_command(out, command);
    return;
  }
  switch (command.code()) {
    case Code::end_event: out.add(out.function.is_coroutine ? "co_return;" : "return;"); break;
    case Code::wait: out.wait(out.number(Wait::of(command).frames).text); break;
    case Code::set_variable: write_set_variable(out, command); break;
    case Code::set_variable_plus: write_set_variable_plus(out, command); break;
    case Code::set_string: write_set_string(out, command); break;
    case Code::database:
    case Code::xy_array: write_database(out, command); break;
    case Code::call_by_id:
    case Code::call_by_name:
    case Code::reserve_event: write_call(out, command); break;
    default: write_host_command(out, command);
  }
  out.end_statement();
}

void FunctionWriter::go_to(const Landmarks::NamedLabel& label, const Arrive& arrive) {
  arrive(label.line);
  out.add(out.go_to(label_name(label)));
}

void FunctionWriter::search(std::string_view name, const Labels& labels, const Arrive& arrive) {
  for (const Landmarks::NamedLabel* label : labels) {
    out.write("if ({} == {}) {{", name, out.literal(label->name).text);
    go_to(*label, arrive);
    out.add("}");
  }
}

/// The first of the jumps holds the search, and the others go there and come back if it fails.
void FunctionWriter::jump_by(const SharedSearch& shared, Line line, const Arrive& arrive) {
  const auto way_back = [](Line jump) { return fmt::format("not_found{}", jump); };
  const std::string start = fmt::format("search{}", shared.jumps.front());
  out.function.shares_label_search = true;
  out.write("sought = {};", out.literal(landmarks.jump_name(line)).text);
  out.write("seeker = {};", line);
  if (line != shared.jumps.front()) {
    out.add(out.go_to(start));
    out.add_label(way_back(line));
    return;
  }
  out.add_label(start);
  search("sought", shared.labels, arrive);
  for (const Line other : std::span(shared.jumps).subspan(1))
    out.write("if (seeker == {}) {}", other, out.go_to(way_back(other)));
}

void FunctionWriter::jump(Line line, const Arrive& arrive) {
  if (const SharedSearch* shared = shared_searches_.of(line)) return jump_by(*shared, line, arrive);
  const Literal& name = landmarks.jump_name(line);
  const Labels labels = landmarks.candidates(line);
  if (labels.empty()) {
    out.remark(fmt::format("there is no label \"{}\" to jump to", name.text));
    out.add("{}");
  } else if (name.is_plain && labels.front()->name.is_plain) {
    go_to(*labels.front(), arrive);
  } else {
    out.open_scope();
    out.write("const std::string name = {};", out.literal(name).text);
    search("name", labels, arrive);
    out.end_statement();
  }
}

std::vector<std::string> FunctionWriter::tests(Line line) {
  std::vector<std::string> tried;
  if (lines[line].code() == Code::string_condition) {
    for (const StringTest& test : StringCondition::of(lines[line]).tests) {
      tried.push_back(string_test(out, test));
    }
    return tried;
  }
  const FastPath& fast_path = out.program.fast_path;
  const NumberCondition view = NumberCondition::of(lines[line]);
  const bool is_fast = fast_path.is_fast_condition(out.script, line);
  for (std::size_t k = 0; k < (is_fast ? fast_path.tests_tried(view) : view.tests.size()); ++k) {
    tried.push_back(number_test(out, view.tests[k]));
  }
  return tried;
}

void FunctionWriter::closing_blank() {
  count(1);
  flush_count();
  if (out.function.is_coroutine) out.add_aside("co_return;");
}

void convert(Program& program, Function& function) {
  Body body(program, function);
  FunctionWriter writer(body);
  if (const Script& script = *body.script.script; script.commands.empty() && !script.fragment) {
    body.write("{}();", body.from("flow", "crash_without_lines"));
  }
  const Layout layout = writer.layout();
  if (layout == Layout::structured) {
    write_structured(writer);
  } else {
    const std::string_view cause = layout == Layout::edited ? "Its indents or markers were edited"
                                   : layout == Layout::too_deep ? "It nests too deep for compilers"
                                                                : "A jump enters a block";
    body.add_comment(fmt::format("{}, so it follows the engine line by line.", cause));
    write_plain(writer, layout != Layout::edited);
  }
  writer.closing_blank();
  body.finish();
}

}  // namespace wolfev::cpp
