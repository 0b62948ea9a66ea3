// Deletes statements that cannot matter: they cannot fail, and nothing that matters reads what they
// write, in this call, a later one, or another event.

#include "optimizer/liveness.hpp"
#include "optimizer/pass.hpp"

namespace wolfev::opt::dead_stores {
namespace {

bool sweep(Block& block, const Liveness& liveness) {
  bool changed = false;
  // A statement is asked about before anything can move it.
  std::size_t kept = 0;
  for (Statement& each : block) {
    if (!liveness.matters(each)) continue;
    for (Body& body : each.bodies) changed |= sweep(body.block, liveness);
    if (&block[kept] != &each) block[kept] = std::move(each);
    ++kept;
  }
  return !cut(block, kept, block.size()).empty() || changed;
}

bool run(Unit& unit) {
  return sweep(unit.block, Liveness(unit));
}

}  // namespace

constinit const Pass pass{
    .name = "dead-stores",
    .summary = {"delete work whose result nothing reads", "結果が使われない処理の削除"},
    .run = run,
};

}  // namespace wolfev::opt::dead_stores
