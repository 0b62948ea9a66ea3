// Deletes an assignment of the text that a string variable is known to hold already, and an append
// of nothing.

#include "model/views/set_string.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::strings {
namespace {

bool changes_nothing(const SetString& view, const Knowledge& known) {
  const std::optional<std::string_view> source =
      view.source == StringSource::literal ? view.text : known.text(view.source_value);
  if (view.operation == StringOperation::append) return source == "";
  return view.operation == StringOperation::set && source &&
         source == known.text(view.target.value);
}

bool run(Unit& unit) {
  if (!contains(unit.block, Code::set_string)) return false;
  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge& known, const Summaries&) -> Replacement {
        if (each.code() != Code::set_string || !known.is_reachable() ||
            !changes_nothing(SetString::of(each.command), known))
          return std::nullopt;
        return footprint_of(unit, each.command).is_pure ? Replacement(Block()) : std::nullopt;
      });
}

}  // namespace

constinit const Pass pass{
    .name = "strings",
    .summary = {"delete repeated string work", "同じ文字列の再代入の削除"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::strings
