#include "codegen/generators/recipe.hpp"

#include <algorithm>

#include "model/variable_spelling.hpp"

namespace wolfev::gen {

void Recipe::reads(std::initializer_list<Expression> values) {
  for (const Expression& value : values) {
    if (value.address()) inputs.push_back(*Variable::at(*value.address()));
  }
}

std::string spelling_of(const Expression& value) {
  if (value.constant()) return std::to_string(*value.constant());
  return wolfev::spelling_of(*Variable::at(*value.address()));
}

Message spelling_of(std::vector<Variable> variables) {
  std::ranges::sort(variables, {}, &Variable::address);
  Message list;
  for (auto first = variables.begin(); first != variables.end();) {
    auto last = first;
    while (last + 1 != variables.end() && last[1].address() == last->address() + 1) ++last;
    Message run = message("{}", "{}", wolfev::spelling_of(*first));
    if (last != first) run = message("{} to {}", "{}～{}", run, wolfev::spelling_of(*last));
    list = list.empty() ? run : message("{}, {}", "{}、{}", list, run);
    first = last + 1;
  }
  return list;
}

std::string signature_of(std::span<const Command> code) {
  std::uint32_t sum = 0;
  const auto add = [&](std::int32_t number) {
    sum = sum * 31 + static_cast<std::uint32_t>(number);
  };
  for (const Command& command : code) {
    if (command.code() == Code::blank) continue;
    add(static_cast<std::int32_t>(command.code()));
    std::ranges::for_each(command.ints(), add);
  }
  return fmt::format("[wolfev gen {:04x}]", sum % 65'521);
}

Message header_of(const Recipe& recipe, std::span<const Variable> temporaries,
                  std::span<const Command> code) {
  std::vector<Variable> written = recipe.results;
  written.insert(written.end(), recipe.state.begin(), recipe.state.end());
  written.insert(written.end(), temporaries.begin(), temporaries.end());
  const Phrase caution{", which nothing else may write until it ends",
                       "（終わるまで、ほかの処理で書き換えないでください）"};
  return message("{} Overwrites {}{}. {}", "{}書き換える変数: {}{} {}", recipe.summary,
                 spelling_of(std::move(written)), recipe.waits ? caution : Phrase(),
                 signature_of(code));
}

}  // namespace wolfev::gen
