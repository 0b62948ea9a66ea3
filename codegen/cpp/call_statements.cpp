#include <algorithm>

#include "codegen/cpp/statements.hpp"
#include "codegen/cpp/syntax.hpp"
#include "model/views/call.hpp"

namespace wolfev::cpp {
namespace {

class CallStatement {
 public:
  CallStatement(Body& out, const Command& command)
      : out_(out),
        program_(out.program),
        view_(Call::of(command)),
        reserves_(command.code() == Code::reserve_event) {}

  void write() {
    if (GameData::is_dynamic(view_.target)) {
      write_dynamic();
      return;
    }
    const std::optional<wolf::EventIndex> callee = program_.data.callee(out_.script, view_.target);
    const auto function = callee ? program_.functions.find(*callee) : program_.functions.end();
    if (function == program_.functions.end()) {
      out_.remark(callee ? "never reached" : "the event that it calls does not exist");
      out_.add("{}");
    } else if (reserves_) {
      out_.write("reserve({});", lookup(*callee));
    } else {
      write_static(function->second);
    }
  }

 private:
  std::string lookup(wolf::EventIndex callee) {
    return fmt::format("{}({})", out_.from("converted", "events.common"),
                       number_literal(program_.data.events()[callee].id));
  }

  void write_dynamic() {
    std::string find;
    if (view_.target.computed_name) {
      find = fmt::format("{}({})", out_.from("converted", "events.named"),
                         out_.literal(view_.target.name).text);
    } else {
      Expression target = out_.number({view_.target.number});
      Expression page = out_.number(view_.page);
      out_.put_in_order({{&target, "target"}, {&page, "page"}});
      find = fmt::format("find_event({}, {}, {})", out_.scope(), target.text, page.text);
    }
    if (reserves_) {
      out_.write("reserve({});", find);
      return;
    }
    out_.write("if (const auto callee = {}) {{", find);
    for (std::size_t k = 0; k < view_.numbers.size(); ++k) {
      out_.write("pass(*callee, {}, {});", k, out_.number(view_.numbers[k]).text);
    }
    for (std::size_t k = 0; k < view_.strings.size(); ++k) {
      out_.write("pass_text(*callee, {}, {});", k, out_.text(view_.strings[k]).text);
    }
    out_.add(out_.function.is_coroutine ? "co_await task_of(*callee);" : "call(*callee);");
    if (view_.result) store_result("*callee");
    out_.add("}");
  }

  void store_result(std::string_view callee) {
    program_.uses_databases = program_.uses_databases || Cell::at(*view_.result);
    out_.write("store_result({}, {}, {});", out_.scope(), number_literal(*view_.result), callee);
  }

  void write_static(const Function& callee) {
    const std::int32_t id = program_.data.events()[callee.event].id;
    std::vector<std::pair<Variable, Expression>> arguments;
    std::int32_t index = 0;
    for (const Operand& number : view_.numbers) {
      arguments.emplace_back(Variable{Bank::common_self, id, index++}, out_.number(number));
    }
    index = wolf::first_string_self;
    for (const StringOperand& text : view_.strings) {
      arguments.emplace_back(Variable{Bank::common_self, id, index++}, out_.text(text));
    }

    const std::optional<Variable> result =
        view_.result ? program_.result_of(callee.event) : std::nullopt;
    const std::optional<Variable> receiver =
        result ? program_.variable_at(out_.script, *view_.result) : std::nullopt;
    const bool is_direct = receiver && receiver->is_string() == result->is_string();
    const auto receive = [&](const std::string& value) {
      const Place to = out_.place({*view_.result});
      to.holds_text ? out_.store_text(to, {value}) : out_.store(to, {value});
    };

    if (fits_parameters(callee, arguments)) {
      std::vector<std::string> values;
      values.reserve(arguments.size());
      for (const auto& [parameter, value] : arguments) values.push_back(value.text);
      const std::string call = fmt::format("{}({})", callee.name, joined(values));
      is_direct ? receive(call) : out_.write("{};", call);
    } else {
      pass(arguments);
      write_invocation(callee);
      if (is_direct) receive(program_.path(*result));
    }
    if (result && !is_direct) store_result('*' + lookup(callee.event));
  }

  /// Each argument is stored before the next is read, which parameters do not do.
  bool fits_parameters(const Function& callee, const auto& arguments) const {
    const auto is_independent = [&](const auto& argument) {
      const std::string variables = Program::struct_of(argument.first.group) + '.';
      return !argument.second.is_addressed && !wolf::contains(argument.second.text, variables);
    };
    const auto parameter = [](const auto& argument) { return argument.first; };
    return !callee.parameters.empty() && view_.numbers.size() <= wolf::first_string_self &&
           std::ranges::equal(arguments, callee.parameters, {}, parameter) &&
           callee.parameters.front().group != out_.script.event_id() &&
           std::ranges::all_of(arguments, is_independent);
  }

  void pass(const std::vector<std::pair<Variable, Expression>>& arguments) {
    for (std::size_t k = 0; k < arguments.size(); ++k) {
      const auto& [parameter, value] = arguments[k];
      const bool is_text = k >= view_.numbers.size();
      if (parameter.is_string() != is_text) {
        out_.write("static_cast<void>({});", value.text);
        continue;
      }
      const Place to{program_.path(parameter), is_text};
      is_text ? out_.store_text(to, value) : out_.store(to, value);
    }
  }

  void write_invocation(const Function& callee) {
    if (!callee.is_coroutine) {
      out_.write("{}();", callee.name);
    } else if (out_.function.is_coroutine) {
      out_.write("co_await {}();", callee.name);
    } else {
      out_.write("{}().resume();", callee.name);
    }
  }

  Body& out_;
  Program& program_;
  Call view_;
  bool reserves_;
};

}  // namespace

void write_call(Body& out, const Command& command) {
  CallStatement(out, command).write();
}

}  // namespace wolfev::cpp
