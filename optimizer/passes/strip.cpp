// Deletes comments, blanks and checkpoints. The engine does nothing with them but count and scan
// them. An event's last blank is not in the tree, and so stays.

#include "optimizer/pass.hpp"
#include "optimizer/unit.hpp"

namespace wolfev::opt::strip {
namespace {

bool run(Unit& unit) {
  return rewrite_blocks(unit.block, {}, [](Block& block, Place) {
    return std::erase_if(block, [](const Statement& each) { return is_filler(each.code()); }) > 0;
  });
}

}  // namespace

constinit const Pass pass{
    .name = "strip",
    .summary = {"delete comments, blanks and checkpoints",
                "コメント文、空白行、チェックポイントの削除"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::strip
