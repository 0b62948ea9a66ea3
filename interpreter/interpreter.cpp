#include "interpreter/interpreter.hpp"

#include "interpreter/lowering.hpp"
#include "interpreter/thread.hpp"

namespace wolfev {

Interpreter::Interpreter(const Project& project, const CostProfile& profile, wolf::Host& its_host)
    : World(version_of(project.engine), its_host),
      project_(project),
      profile_(profile),
      data_(project),
      fast_path_(project, profile),
      routines_(data_.events().all().size()) {
  defined = fast_path_.defined();
  databases = data_.databases();
  events = data_.events();
  if (project.settings.screen_width > 0) {
    screen_width = project.settings.screen_width;
    screen_height = project.settings.screen_height;
  }
}

std::unique_ptr<wolf::Thread> Interpreter::start(wolf::EventIndex event) {
  if (const std::optional<ScriptLine>& fatal = fast_path_.fatal_condition()) {
    stack = {*fatal};
    wolf::crash("Game.exe 2.10 does not start, because this fast condition has six tests or more",
                "高速化される条件分岐に条件が 6 個以上あるため、Game.exe 2.10 は起動しません");
  }
  return make_thread(*this, event);
}

Routine& Interpreter::routine(wolf::EventIndex event) {
  if (!routines_[event]) routines_[event] = lower(*this, event);
  return *routines_[event];
}

void Interpreter::renew_limit() {
  cost_limit_ = cost_.units + costliest_call;
  audits_ = 0;
}

void Interpreter::give_up_call() {
  wolf::give_up("the call has not ended after the work of 1,000,000,000 assignments",
                "変数操作 10 億回分の処理をしても、呼び出しが終わりません");
}

void Interpreter::audit_memory() {
  constexpr std::size_t most_bytes = std::size_t{512} << 20U;
  // Copying this much takes the engine longer than the costliest call.
  constexpr int most_audits = 200;
  unaudited_bytes_ = 0;
  if (++audits_ > most_audits) give_up_call();
  std::size_t bytes = 0;
  for (const std::string& text : texts.owned()) bytes += text.capacity();
  for (const DatabaseKind kind : database_kinds) {
    for (const wolf::Table& table : databases.tables(kind)) {
      for (const wolf::Table::Text& text : table.texts()) bytes += text.value.capacity();
    }
  }
  if (bytes > most_bytes) {
    wolf::give_up("the strings take over 512 MiB", "文字列の合計が 512 MiB を超えました");
  }
}

}  // namespace wolfev
