#include "interpreter/thread.hpp"

#include <span>
#include <vector>

#include "runtime/flow.hpp"

namespace wolfev {
namespace {

using Op = Instruction::Op;

/// One call of an event.
struct Activation {
  Routine* routine = nullptr;
  /// The line that is running, calling or waiting.
  Line line = 0;
  /// Where it goes on after a call or a wait.
  Line next = 0;
  wolf::Flow flow;
  /// The engine allocates when a call first starts a loop at some depth.
  std::size_t deepest_loop = 0;
  std::int32_t callers_map_event = wolf::no_event;
  std::size_t tree_node = 0;
};

/// With `profiled`, it also books each cost to its line and its chain of calls.
template <bool profiled>
class EventThread final : public wolf::Thread {
 public:
  EventThread(Interpreter& game, wolf::EventIndex event) : game_(game), first_(event) {}

  std::int32_t resume() override {
    if (game_.limits_each_frame) game_.renew_limit();
    try {
      if (size_ == 0) enter_first();
      std::int32_t frames = 0;
      while (frames == 0 && size_ > 0) frames = run(top());
      if (frames > 0 && is_called_) record_stack();
      return frames;
    } catch (const wolf::Fault&) {
      record_stack();
      throw;
    }
  }

 private:
  /// The part of an activation that every line touches, kept in registers while it runs.
  struct Cursor {
    Line line;
    Cost cost;
  };

  Activation& top() { return stack_[size_ - 1]; }

  void record_stack() {
    game_.stack.clear();
    for (std::size_t k = size_; k-- > 0;) {
      const Activation& call = stack_[k];
      game_.stack.push_back({game_.data().script(call.routine->event), call.line});
    }
    if (size_ == 0) game_.stack.push_back({game_.data().script(first_)});
  }

  void enter_first() {
    is_called_ = game_.depth > 0;
    enter(first_);
    if (!is_called_) return;
    Routine& routine = *top().routine;
    game_.spend(routine.costs.entry());
    if constexpr (profiled) {
      routine.entries.cost += routine.costs.entry();
      game_.call_tree->nodes[top().tree_node].cost += routine.costs.entry();
    }
  }

  void enter(wolf::EventIndex event) {
    const Script& script = *game_.data().script(event).script;
    if (script.commands.empty() && !script.fragment) wolf::crash_without_lines();
    game_.enter_event();
    Routine& routine = game_.routine(event);
    // Activations are kept for reuse, so that a call allocates nothing.
    if (size_ == stack_.size()) stack_.emplace_back();
    Activation& call = stack_[size_++];
    call.routine = &routine;
    call.line = call.next = call.deepest_loop = 0;
    call.flow.clear();
    call.callers_map_event = game_.map_event;
    if (!game_.events[event].is_common()) game_.map_event = game_.events[event].id;
    if constexpr (profiled) {
      routine.lines.resize(routine.code.size());
      ++routine.entries.runs;
      call.tree_node = game_.call_tree->enter(
          size_ > 1 ? std::optional(stack_[size_ - 2].tree_node) : std::nullopt, event);
    }
    game_.count(1);
  }

  void leave() {
    const Activation& done = stack_[--size_];
    --game_.depth;
    game_.map_event = done.callers_map_event;
    if (size_ == 0) return;
    const Routine& caller = *top().routine;
    const PreparedCall& site = caller.calls[caller.code[top().line].site];
    if (!site.result) return;
    game_.store_result(caller.scope, *site.result, done.routine->event);
    if (const auto result = game_.events[done.routine->event].result_variable();
        result && result->is_string()) {
      game_.stored(game_.texts[*result].size());
    }
  }

  /// Until it waits, calls or ends. Gives the frames to wait.
  std::int32_t run(Activation& call) {
    Cursor at{call.next, {}};
    const Instruction* last = nullptr;
    try {
      last = &run_lines(call, at);
    } catch (...) {
      game_.spend(at.cost);
      throw;
    }
    game_.spend(at.cost);
    if (last->op == Op::finish) leave();
    if (const auto callee = std::exchange(callee_, std::nullopt)) enter(*callee);
    return std::exchange(frames_, 0);
  }

  [[gnu::always_inline]] const Instruction& run_lines(Activation& call, Cursor& at) {
    const Instruction* const code = call.routine->code.data();
    for (;;) {
      if constexpr (!profiled) run_straight(code[at.line], call, at);
      const Instruction& here = code[at.line];
      const Booking booking(*this, call, at);
      call.line = at.line++;
      game_.count(1);
      at.cost += here.cost;
      if (step(here, call, at)) continue;
      call.next = at.line;
      return here;
    }
  }

  /// Near the command limit it leaves the lines to be run one by one, so that the right one meets
  /// it.
  [[gnu::always_inline]] void run_straight(const Instruction& first, Activation& call, Cursor& at) {
    const std::int64_t commands = std::int64_t{game_.commands_in_frame} + first.run_lines;
    if (first.run_lines == 0 || commands >= game_.version.commands_per_frame) return;
    game_.commands_in_frame = static_cast<std::int32_t>(commands);
    at.cost += first.run_cost;
    at.line += first.run_lines;
    const std::span all(call.routine->operations);
    for (const FastOperation& operation :
         all.subspan(first.run_first, first.run_end - first.run_first)) {
      call.line = operation.line;
      calculate(operation);
    }
  }

  [[gnu::always_inline, gnu::flatten]] void calculate(const FastOperation& operation) {
    const auto& [target, left, right, assignment, op, line] = operation;
    const wolf::Int result = op == Operator::add
                                 ? *left + *right
                                 : wolf::operate(wolf::Path::fast, *left, op, *right, game_.random);
    *target = assignment == Assignment::set
                  ? result
                  : wolf::assign(wolf::Path::fast, *target, assignment, result);
  }

  /// Whether the activation runs on.
  [[gnu::always_inline]] bool step(const Instruction& here, Activation& call, Cursor& at) {
    Routine& routine = *call.routine;
    wolf::Flow& flow = call.flow;
    switch (here.op) {
      case Op::idle: break;
      case Op::calculate: calculate(routine.operations[here.site]); break;
      case Op::statement: {
        const Yield yield = routine.statements[here.site]();
        if (yield.frames <= 0) break;
        frames_ = yield.frames;
        if (yield.retry) --at.line;
        return false;
      }
      case Op::fast_condition:
        flow.end_branch(here.indent);
        test(routine.fast_conditions[here.site], at);
        break;
      case Op::fast_marker: at.line = here.next; break;
      case Op::select_arm: flow.select_arm(here.indent, routine.selections[here.site]()); break;
      case Op::choose_arm:
        flow.select_arm(here.indent, routine.selections[here.site]());
        frames_ = 1;
        return false;
      case Op::marker:
        if (flow.is_in_arm(here.indent)) at.cost += routine.costs[Figure::slow_arm_end];
        if (!flow.enters_arm(here.indent, here.arm)) at.line = here.next;
        break;
      case Op::branch_end: flow.end_branch(here.indent); break;
      case Op::endless_loop:
        flow.start_endless_loop(here.indent);
        pay_for_depth(call, at);
        break;
      case Op::counted_loop: {
        const bool runs = flow.start_loop(here.indent, routine.counts[here.site].read(game_));
        pay_for_depth(call, at);
        if (!runs) leave_loop(here, call, at, &ScanPrices::skip_loop);
        break;
      }
      case Op::loop_end:
        if (flow.repeats()) {
          go_back(here, here.indent, call, at, &ScanPrices::repeat);
        } else {
          at.cost += routine.costs[Figure::loop_end];
        }
        break;
      case Op::break_loop:
      case Op::continue_loop:
        if (flow.loops() == 0) {
          at.cost += routine.costs[Figure::idle];
        } else if (here.op == Op::break_loop) {
          leave_loop(here, call, at, &ScanPrices::break_out);
        } else if (flow.last_iteration()) {
          leave_loop(here, call, at, &ScanPrices::continue_out);
        } else {
          go_back(here, flow.loop_indent(), call, at, &ScanPrices::continue_back);
        }
        break;
      case Op::jump: at.line = jump(routine.jumps[here.site], call); break;
      case Op::call: return !prepare_call(routine.calls[here.site], routine.costs);
      case Op::finish: return false;
    }
    return true;
  }

  static void test(const std::vector<FastTest>& tests, Cursor& at) {
    const FastTest* next = tests.data();
    while (next->left != nullptr && !wolf::holds(*next->left, next->comparison, *next->right)) {
      ++next;
    }
    at.line = next->next;
    at.cost += next->cost;
  }

  static void pay_for_depth(Activation& call, Cursor& at) {
    if (call.flow.loops() <= call.deepest_loop) return;
    call.deepest_loop = call.flow.loops();
    at.cost += call.routine->costs[Figure::first_loop_at_depth];
  }

  using ScanPrice = Cost (ScanPrices::*)(std::size_t) const;

  [[gnu::noinline]] static void scan(ScanResult& result, const Routine& routine, Line from,
                                     int indent, bool forward, ScanPrice price) {
    const std::optional<Line> found = forward ? routine.landmarks.loop_end_below(from, indent)
                                              : routine.landmarks.line_above(from, indent);
    if (!found && !forward) wolf::crash_without_loop_start();
    const Line stop = found.value_or(routine.code.size() - 1);
    result = {indent, found ? std::optional(stop + 1) : std::nullopt,
              (routine.costs.scans().*price)(forward ? stop - from : from - stop)};
  }

  [[gnu::always_inline]] void leave_loop(const Instruction& here, Activation& call, Cursor& at,
                                         ScanPrice price) {
    ScanResult& result = call.routine->scans[here.next].forward;
    const int indent = call.flow.loop_indent();
    if (result.indent != indent) scan(result, *call.routine, call.line, indent, true, price);
    at.cost += scanned(result.cost);
    if (!result.next) return;
    call.flow.leave_loops();
    at.line = *result.next;
  }

  [[gnu::always_inline]] void go_back(const Instruction& here, int indent, Activation& call,
                                      Cursor& at, ScanPrice price) {
    ScanResult& result = call.routine->scans[here.next].back;
    if (result.indent != indent) scan(result, *call.routine, call.line, indent, false, price);
    at.cost += scanned(result.cost);
    at.line = *result.next;
  }

  Line jump(const PreparedJump& site, Activation& call) {
    if (site.landing) return land(*site.landing, call);
    const Routine& routine = *call.routine;
    const auto expand = [&](const Literal& name) { return game_.expand(routine.scope, name.text); };
    return land(
        routine.landing(call.line, routine.landmarks.find_label(site.name.read(game_), expand)),
        call);
  }

  Line land(const PreparedJump::Landing& landing, Activation& call) {
    game_.spend(scanned(landing.search));
    call.flow.leave_loops(landing.loops.left);
    for (const Loop* loop : landing.loops.entered) {
      if (loop->count) {
        call.flow.start_loop(loop->indent, 1);
      } else {
        call.flow.start_endless_loop(loop->indent);
      }
    }
    return landing.label ? *landing.label + 1 : call.line + 1;
  }

  /// Passes the arguments, each stored before the next is read.
  bool prepare_call(const PreparedCall& site, const CommandCosts& costs) {
    const std::optional<wolf::EventIndex> callee = site.find_callee();
    if (!callee) {
      game_.spend(costs[Figure::call_nothing]);
      return false;
    }
    game_.spend(site.cost + costs.callee(game_.data().script(*callee), site.result.has_value()));
    std::int32_t position = 0;
    for (const NumberSource& number : site.numbers) {
      game_.pass(*callee, position++, number.read(game_));
    }
    position = 0;
    for (const TextSource& source : site.texts) {
      std::string text = source.read(game_);
      game_.spend(costs[Figure::string_argument_byte] * text.size());
      game_.stored(text.size());
      game_.pass_text(*callee, position++, std::move(text));
    }
    callee_ = callee;
    return true;
  }

  Cost scanned(Cost cost) {
    if constexpr (profiled) scans_ += cost;
    return cost;
  }

  /// Books all that is spent during its life to one line.
  class Booking {
   public:
    Booking(EventThread& thread, const Activation& call, const Cursor& at)
        : thread_(thread), call_(call), at_(at), line_(at.line) {
      if constexpr (profiled) before_ = total();
    }
    Booking(const Booking&) = delete;
    Booking& operator=(const Booking&) = delete;

    ~Booking() {
      if constexpr (profiled) {
        const Cost cost = total() - before_;
        const Cost scans = std::exchange(thread_.scans_, {});
        LineCost& line = call_.routine->lines[line_];
        line = {line.runs + 1, line.cost + cost, line.scans + scans};
        CallTree::Node& node = thread_.game_.call_tree->nodes[call_.tree_node];
        node.cost += cost;
        node.scans += scans;
      }
    }

   private:
    Cost total() const { return thread_.game_.cost() + at_.cost; }

    EventThread& thread_;
    const Activation& call_;
    const Cursor& at_;
    Line line_;
    Cost before_;
  };

  Interpreter& game_;
  wolf::EventIndex first_;
  /// As opposed to started by its own trigger.
  bool is_called_ = false;
  std::vector<Activation> stack_;
  std::size_t size_ = 0;
  // What the line that stopped the activation asks for.
  std::int32_t frames_ = 0;
  std::optional<wolf::EventIndex> callee_;
  Cost scans_;
};

}  // namespace

std::unique_ptr<wolf::Thread> make_thread(Interpreter& interpreter, wolf::EventIndex event) {
  if (interpreter.call_tree) return std::make_unique<EventThread<true>>(interpreter, event);
  return std::make_unique<EventThread<false>>(interpreter, event);
}

}  // namespace wolfev
