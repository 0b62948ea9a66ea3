// Calls an event by its ID in place of its name. All common events are known and keep their IDs, so
// the name could only ever find that one.

#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/unit.hpp"

namespace wolfev::opt::calls_by_id {
namespace {

bool run(Unit& unit) {
  return rewrite_blocks(unit.block, {}, [&](Block& block, Place) {
    bool changed = false;
    for (Statement& each : block) {
      const Unit* callee =
          each.code() == Code::call_by_name ? unit.callee_of(each.command) : nullptr;
      if (callee == nullptr || !is_understood<Call>(each.command)) continue;
      Call call = Call::of(each.command);
      if (call.target.name.empty() || call.target.computed_name) continue;
      call.target = {CallTarget::Kind::common_event, callee->script.event_id()};
      each.command = call.encode(unit.storage());
      changed = true;
    }
    return changed;
  });
}

}  // namespace

constinit const Pass pass{
    .name = "calls-by-id",
    .summary = {"call by ID in place of a name", "名前での呼び出しを、IDでの呼び出しにする"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::calls_by_id
