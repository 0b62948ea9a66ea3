// Replaces a database read whose answer is known: a variable still holds that cell, or it is a
// number or a count of the user database, which nothing in this game can change. A database command
// wraps as the fast path does, so the operation that stands for it must be fast, or unable to
// overflow.

#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::database_reads {
namespace {

bool run(Unit& unit) {
  if (!contains(unit.block, Code::database)) return false;
  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge& known, const Summaries&) -> Replacement {
        if (each.code() != Code::database || !known.is_reachable()) return std::nullopt;
        const DatabaseAccess access = DatabaseAccess::of(each.command);
        const bool divides =
            access.assignment == Assignment::divide || access.assignment == Assignment::remainder;
        if (!access.reads || !unit.is_plain(access.value) || divides ||
            access.assignment > Assignment::lower_to)
          return std::nullopt;

        std::optional<SetVariable> operation;
        const std::optional<std::int32_t> answer = stored_answer(unit, access);
        if (answer && unit.game->survey.user_database_is_constant) {
          operation = assign_constant(access.value.value, access.assignment, *answer);
        } else if (const std::optional<CellKey> cell = cell_key(unit, access);
                   cell && known.holder_of(*cell)) {
          operation = SetVariable{access.value, access.assignment, *known.holder_of(*cell)};
        }
        if (!operation || (!unit.is_fast(*operation) && !known.outcome(*operation).is_tame))
          return std::nullopt;
        return block_of({operation->encode(unit.storage())});
      });
}

}  // namespace

constinit const Pass pass{
    .name = "database-reads",
    .summary = {"reuse or fold database reads", "DB読込の再利用と定数化"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::database_reads
