#include <set>

#include "codegen/cpp/function.hpp"
#include "codegen/cpp/statements.hpp"
#include "model/views/control.hpp"

namespace wolfev::cpp {
namespace {

class PlainWriter {
 public:
  PlainWriter(FunctionWriter& writer, bool nested)
      : writer_(writer), out_(writer.out), landmarks_(writer.landmarks), nested_(nested) {
    for (const Loop& loop : landmarks_.loops().all) loop_indents_.insert(loop.indent);
  }

  void write() {
    for (; line_ < writer_.lines.size(); ++line_) {
      out_.add_label(label_of(line_));
      const Command& command = writer_.lines[line_];
      const Code code = command.code();
      if (command.role() == Role::statement && code != Code::jump && code != Code::break_loop &&
          code != Code::continue_loop) {
        writer_.statement(line_);
        writer_.flush_count();
        continue;
      }
      writer_.count(1);
      writer_.flush_count();
      out_.start_line(line_);
      control(command);
    }
    out_.add_label(label_of(line_));
  }

 private:
  static std::string label_of(Line line) { return fmt::format("line{}", line); }
  std::string go_to(Line line) { return out_.go_to(label_of(line)); }

  std::string_view flow() {
    out_.function.uses_flow = true;
    return out_.from("flow", "flow");
  }

  void control(const Command& command) {
    const int indent = command.indent();
    switch (command.code()) {
      case Code::endless_loop: out_.write("{}.start_endless_loop({});", flow(), indent); break;
      case Code::counted_loop:
        out_.write("if (!{}.start_loop({}, {})) {{", flow(), indent,
                   out_.number(CountedLoop::of(command).count).text);
        leave(indent);
        out_.add("}");
        break;
      case Code::loop_end: out_.write("if ({}.repeats()) {}", flow(), back(indent)); break;
      case Code::break_loop:
      case Code::continue_loop: exit(command.code() == Code::continue_loop); break;
      case Code::jump: writer_.jump(line_, [&](Line label) { change_loops(label); }); break;
      case Code::branch_end: out_.write("{}.end_branch({});", flow(), indent); break;
      case Code::choices:
        out_.write("{}.select_arm({}, {});", flow(), indent, choice(out_, command).text);
        out_.wait("1");
        break;
      default: command.role() == Role::arm ? marker(command) : condition(indent);
    }
  }

  void leave(int indent) {
    const std::optional<Line> end = landmarks_.loop_end_below(line_, indent);
    if (!end) return;
    out_.write("{}.leave_loops();", flow());
    out_.add(go_to(*end + 1));
  }

  std::string back(int indent) {
    const std::optional<Line> head = landmarks_.line_above(line_, indent);
    return head ? go_to(*head + 1) : "crash_without_loop_start();";
  }

  void exit(bool continues) {
    const auto of_loop = [&](int indent) {
      if (continues) out_.write("if (!{}.last_iteration()) {}", flow(), back(indent));
      leave(indent);
    };
    if (nested_) {
      if (const Loop* loop = landmarks_.loop_around(line_)) of_loop(loop->indent);
      return;
    }
    if (loop_indents_.empty()) return;
    std::string_view keyword = "if";
    for (const int indent : loop_indents_) {
      out_.write("{} ({}.loop_indent() == {}) {{", std::exchange(keyword, "} else if"), flow(),
                 indent);
      of_loop(indent);
    }
    out_.add("}");
  }

  void change_loops(Line label) {
    const Landmarks::LoopChange change = landmarks_.loop_change(line_, label);
    if (change.left > 0) out_.write("{}.leave_loops({});", flow(), change.left);
    for (const Loop* loop : change.entered) {
      if (loop->count) {
        out_.write("{}.start_loop({}, 1);", flow(), loop->indent);
      } else {
        out_.write("{}.start_endless_loop({});", flow(), loop->indent);
      }
    }
  }

  bool is_fast(Line line) const {
    return out_.program.fast_path.is_fast_condition(out_.script, line);
  }

  void condition(int indent) {
    const Landmarks::Arms arms = landmarks_.arms_of(line_);
    if (is_fast(line_) && !arms.end) {
      out_.write("{}();", out_.from("flow", "crash_without_branch_end"));
      return;
    }
    const std::vector<std::string> tests = writer_.tests(line_);
    if (!is_fast(line_)) {
      std::string arm;
      for (std::size_t k = 0; k < tests.size(); ++k)
        arm += fmt::format("{} ? {} : ", tests[k], k + 1);
      out_.write("{}.select_arm({}, {}0);", flow(), indent, arm);
      return;
    }
    out_.write("{}.end_branch({});", flow(), indent);
    for (std::size_t k = 0; k < tests.size(); ++k) {
      out_.write("if ({}) {}", tests[k], go_to(arms.entry(k)));
    }
    out_.add(go_to(arms.entry(std::nullopt)));
  }

  void marker(const Command& command) {
    const Line last = writer_.lines.size();
    if (const std::optional<Line> branch = landmarks_.branch_of(line_);
        branch && is_fast(*branch)) {
      out_.add(go_to(landmarks_.arms_of(*branch).end.value_or(last)));
      return;
    }
    out_.write("if (!{}.enters_arm({}, {})) {}", flow(), command.indent(),
               Body::constant(Arm::of(command).number).text,
               go_to(landmarks_.line_below(line_, command.indent()).value_or(last)));
  }

  FunctionWriter& writer_;
  Body& out_;
  const Landmarks& landmarks_;
  bool nested_;
  std::set<int> loop_indents_;
  Line line_ = 0;
};

}  // namespace

void write_plain(FunctionWriter& writer, bool nested) {
  PlainWriter(writer, nested).write();
}

}  // namespace wolfev::cpp
