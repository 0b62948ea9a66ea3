#include "model/suggestion.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "model/ascii.hpp"

namespace wolfev {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t k = 1; k < row.size(); ++k) {
      const std::size_t replaced = diagonal + (to_lower(c) == to_lower(to[k - 1]) ? 0 : 1);
      diagonal = std::exchange(row[k], std::min({replaced, row[k] + 1, row[k - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::optional<Message> suggest(std::string_view written, std::span<const std::string_view> names) {
  constexpr std::size_t longest_name = 200;
  if (written.size() > longest_name) return std::nullopt;
  std::optional<std::string_view> best;
  std::size_t least = written.size() / 3 + 2;
  for (const std::string_view name : names) {
    const std::size_t distance = edit_distance(written, name.substr(0, longest_name));
    if (distance >= least) continue;
    best = name;
    least = distance;
  }
  if (!best) return std::nullopt;
  return message("did you mean `{}`?", "`{}` の誤りではありませんか？", *best);
}

}  // namespace wolfev
