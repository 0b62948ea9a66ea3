#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"
#include "driver/rules.hpp"

namespace wolfev::cli {
namespace {

Outcome do_rule(const Arguments& arguments) {
  std::optional<std::string> name;
  if (!arguments.operands.empty()) name = arguments.operands.front();
  return explain_rules(name, arguments.choice<RuleFormat>("--format").value_or(RuleFormat::text),
                       arguments.style);
}

}  // namespace

Command rule_command() {
  return {
      .name = "rule",
      .operand = "NAME",
      .arity = Arity::optional,
      .summary = {"list the lint rules, or explain one", "ルールの一覧や説明を表示する"},
      .examples = "wolfev rule long-break",
      .options = {{"--format",
                   "text|markdown",
                   {"for a terminal, or as a page", "画面用か、文書用の形式"}}},
      .run = do_rule,
  };
}

}  // namespace wolfev::cli
