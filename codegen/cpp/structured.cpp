#include "codegen/cpp/function.hpp"
#include "codegen/cpp/statements.hpp"
#include "model/views/control.hpp"

namespace wolfev::cpp {
namespace {

class StructuredWriter {
 public:
  explicit StructuredWriter(FunctionWriter& writer)
      : writer_(writer), out_(writer.out), lines_(writer.lines), outline_(writer.outline) {}

  void block(Line first, Line end) {
    for (Line line = first; line < end; ++line) {
      const Code code = lines_[line].code();
      if (lines_[line].role() == Role::statement && code != Code::jump &&
          code != Code::break_loop && code != Code::continue_loop) {
        writer_.statement(line);
        continue;
      }
      writer_.count(1);
      writer_.flush_count();
      out_.start_line(line);
      if (lines_[line].role() == Role::loop) {
        line = loop(line);
      } else if (lines_[line].role() == Role::branch) {
        line = branch(line);
      } else if (code == Code::jump) {
        writer_.jump(line, [](Line) {});
      } else if (loops_ == 0) {
        out_.remark("outside any loop, this does nothing");
        out_.add("{}");
      } else {
        out_.add(code == Code::break_loop ? "break;" : "continue;");
      }
    }
  }

 private:
  /// The lines under a loop start or a marker, and the `trailing` ones that run after them.
  void body(Line opener, std::size_t trailing) {
    block(opener + 1, outline_.after(opener));
    writer_.count(trailing);
    writer_.flush_count();
  }

  Line loop(Line start) {
    ++loops_;
    if (lines_[start].code() == Code::endless_loop) {
      out_.add("while (true) {");
    } else {
      const Expression count = out_.number(CountedLoop::of(lines_[start]).count);
      if (count.constant && *count.constant <= 0) out_.remark("disabled");
      out_.write("for (Number left{0} = {1}; left{0} > 0; --left{0}) {{",
                 loops_ > 1 ? std::to_string(loops_) : "", count.text);
    }
    body(start, 1);
    out_.add("}");
    --loops_;
    return outline_.after(start);
  }

  Line branch(Line line) {
    std::vector<Line> markers;
    Line end = line + 1;
    for (; lines_[end].role() == Role::arm; end = outline_.after(end)) markers.push_back(end);

    const bool is_choice = lines_[line].code() == Code::choices;
    const std::vector<std::string> tests = is_choice ? ask(line, markers) : writer_.tests(line);
    // A fast condition goes straight to its arm; a slow one runs every marker.
    const bool is_fast = out_.program.fast_path.is_fast_condition(out_.script, line);
    bool has_else = false;
    for (std::size_t k = 0; k < markers.size(); ++k) {
      has_else = !is_choice && lines_[markers[k]].code() == Code::else_arm;
      if (k > 0) out_.start_line(markers[k]);
      if (has_else) {
        out_.add("} else {");
      } else {
        if (k >= tests.size()) out_.remark("a fast condition tries only three tests");
        out_.write("{}if ({}) {{", k > 0 ? "} else " : "", k < tests.size() ? tests[k] : "false");
      }
      const std::size_t later = markers.size() - k - 1;
      if (!is_fast) writer_.count(k + 1);
      body(markers[k], 1 + (is_fast ? std::min<std::size_t>(later, 1) : later));
    }
    if (!is_fast && !has_else && out_.program.counts_commands) {
      out_.add("} else {");
      writer_.count(markers.size() + 1);
      writer_.flush_count();
    }
    out_.add("}");
    if (is_choice) out_.add("}");
    return end;
  }

  std::vector<std::string> ask(Line line, const std::vector<Line>& markers) {
    out_.add("{");
    out_.write("const Number choice{} = {};", line, choice(out_, lines_[line]).text);
    out_.wait("1");
    std::vector<std::string> tests;
    tests.reserve(markers.size());
    for (const Line marker : markers) {
      tests.push_back(
          fmt::format("choice{} == {}", line, Body::constant(Arm::of(lines_[marker]).number).text));
    }
    return tests;
  }

  FunctionWriter& writer_;
  Body& out_;
  std::span<const Command> lines_;
  const Outline& outline_;
  int loops_ = 0;
};

}  // namespace

void write_structured(FunctionWriter& writer) {
  StructuredWriter(writer).block(0, writer.lines.size());
}

}  // namespace wolfev::cpp
