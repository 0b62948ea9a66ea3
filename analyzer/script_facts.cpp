#include "analyzer/script_facts.hpp"

#include <numeric>

namespace wolfev {

std::span<const Line> ScriptFacts::lines_with(Code code) const {
  const CodeIndex& index = index_.get([&] {
    CodeIndex sorted{std::vector<Line>(lines_.size())};
    for (const Command& command : lines_) ++sorted.starts[row_of(command.code())];
    std::partial_sum(sorted.starts.begin(), sorted.starts.end(), sorted.starts.begin());
    for (Line line = lines_.size(); line-- > 0;) {
      sorted.lines[--sorted.starts[row_of(lines_[line].code())]] = line;
    }
    return sorted;
  });
  const std::size_t row = row_of(code);
  return std::span(index.lines)
      .subspan(index.starts[row], index.starts[row + 1] - index.starts[row]);
}

}  // namespace wolfev
