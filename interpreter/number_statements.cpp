#include <array>
#include <utility>
#include <variant>

#include "interpreter/lowering.hpp"
#include "model/views/set_variable_plus.hpp"

// The commands that compute numbers or move them in and out of the databases.

namespace wolfev {
namespace {

using wolf::Int;

/// A variable operation but for its target.
struct Formula {
  wolf::Calculation how;
  NumberSource left;
  NumberSource right;

  /// The old value is read last, and only if it is needed.
  Int result(Interpreter& game, auto old) const {
    const Int a = left.read_as_operand(game);
    const Int b = right.read_as_operand(game);
    return wolf::calculate(how, wolf::reads_target(how.assignment) ? old() : Int(), a, b,
                           game.random, game.version);
  }

  void store(Interpreter& game, Int& variable) const {
    variable = result(game, [&] { return variable; });
  }

  void store(Interpreter& game, std::int32_t address) const {
    game.set(left.scope, address, result(game, [&] { return game.get(left.scope, address); }));
  }
};

std::function<std::int32_t()> lower_query(const Lowering& in, const Command& command,
                                          const SetVariablePlus& view) {
  Interpreter& game = in.game;
  if (const auto* query = std::get_if<PictureQuery>(&view.query)) {
    return [&game, picture = in.number(query->picture), item = query->item] {
      return game.host.picture_item(picture.read(game), static_cast<std::int32_t>(item));
    };
  }
  if (const auto* query = std::get_if<GameQuery>(&view.query)) {
    if (query->item == GameQuery::Item::map_event_id) return [&game] { return game.map_event; };
    if (query->item == GameQuery::Item::common_event_id) {
      return [id = in.routine.scope.common_event] { return id; };
    }
  }
  return lower_request(in, command);
}

/// The type, record and field of a database command.
class Selectors {
 public:
  Selectors(const Lowering& in, const DatabaseAccess& view, bool is_array)
      : database_(view.database),
        keys_(in.game.data().bind(view, is_array, in.script.file->encoding)) {
    for (std::size_t k = 0; k < keys_.size(); ++k) numbers_[k] = in.number(keys_[k].number);
  }

  wolf::Selection read(Interpreter& game) const {
    const auto key = [&](std::size_t k) {
      return keys_[k].goes_by_name() ? wolf::named(*keys_[k].name) : numbers_[k].read(game);
    };
    return {database_, key(0), key(1), key(2)};
  }

 private:
  DatabaseKind database_;
  std::array<BoundKey, 3> keys_;
  std::array<NumberSource, 3> numbers_;
};

class DatabaseStatement {
 public:
  DatabaseStatement(const Lowering& in, const DatabaseAccess& view, bool is_array)
      : game_(in.game),
        costs_(in.routine.costs),
        scope_(in.routine.scope),
        view_(view),
        is_array_(is_array),
        is_fast_(in.game.fast_path().is_fast(in.script, view)),
        where_(in, view, is_array),
        variable_(in.target(view.value)),
        value_(in.number(view.value)) {
    if (view.text) text_ = in.literal(*view.text);
  }

  Yield operator()() const {
    const wolf::Selection where = where_.read(game_);
    if (view_.form == Form::cell) {
      is_array_ ? use_array(where) : use_cell(game_.databases.cell(where));
    } else if (view_.form >= Form::identify_type) {
      identify(where);
    } else {
      is_array_ ? use_whole(game_.arrays, where) : use_whole(game_.databases, where);
    }
    return {};
  }

 private:
  using Form = DatabaseAccess::Form;

  void receive(Int number) const {
    if (variable_.number != nullptr) {
      *variable_.number = wolf::assign_in_database(*variable_.number, view_.assignment, number);
    } else {
      game_.receive(scope_, variable_.locate(game_), view_.assignment, number);
    }
  }

  void use_array(const wolf::Selection& where) const {
    if (view_.reads) {
      receive(game_.arrays.read(where));
    } else {
      game_.arrays.write(where, view_.assignment, value_.read(game_));
    }
  }

  void use_cell(const Cell& cell) const {
    wolf::Databases& databases = game_.databases;
    if (view_.reads && variable_.number != nullptr) {
      receive(is_fast_ ? databases.peek(cell) : databases.read(cell));
      return;
    }
    if (view_.reads) {
      game_.load(scope_, variable_.locate(game_), view_.assignment, cell);
    } else if (text_) {
      databases.write_text(cell, view_.assignment, text_->read(game_));
    } else if (value_.direct != nullptr && !value_.indirect) {
      databases.write(cell, view_.assignment, *value_.direct);
    } else {
      game_.store(scope_, cell, view_.assignment, variable_.locate(game_));
    }
    game_.stored(databases.text_size(cell));
  }

  void use_whole(auto& store, const wolf::Selection& where) const {
    if (view_.reads) {
      receive(view_.form == Form::record_count ? store.record_count(where)
                                               : store.field_count(where));
      return;
    }
    const std::size_t cells =
        view_.form == Form::reset_type ? store.reset_type(where) : store.reset_record(where);
    game_.spend(costs_.database(view_, cells) - costs_.database(view_));
  }

  void identify(const wolf::Selection& where) const {
    using Databases = wolf::Databases;
    const auto answer = [&](const Selector& asked, auto number_of, auto name_of) {
      if (asked.name) {
        receive((game_.databases.*number_of)(where));
        return;
      }
      std::string name = (game_.databases.*name_of)(where);
      game_.stored(name.size());
      game_.receive_text(scope_, variable_.locate(game_), view_.assignment, std::move(name));
    };
    if (view_.form == Form::identify_type) {
      answer(view_.type, &Databases::find_type, &Databases::type_name);
    } else if (view_.form == Form::identify_record) {
      answer(view_.record, &Databases::find_record, &Databases::record_name);
    } else {
      answer(view_.field, &Databases::find_field, &Databases::field_name);
    }
  }

  Interpreter& game_;
  const CommandCosts& costs_;
  wolf::Scope scope_;
  DatabaseAccess view_;
  bool is_array_;
  bool is_fast_;
  Selectors where_;
  Target variable_;
  NumberSource value_;
  std::optional<TextSource> text_;
};

}  // namespace

Action lower_set_variable(const Lowering& in, const SetVariable& view) {
  Interpreter& game = in.game;
  const Formula formula{
      {game.fast_path().path_of(in.script, view), view.assignment, view.op, view.limited},
      in.number(view.left),
      in.number(view.right)};
  if (view.cell) {
    return [&game, formula, type = in.number(view.cell->type),
            record = in.number(view.cell->record), field = in.number(view.cell->field)] {
      const Cell cell = game.databases.cell(
          {DatabaseKind::changeable, type.read(game), record.read(game), field.read(game)});
      game.databases.write(cell, Assignment::set,
                           formula.result(game, [&] { return game.databases.read(cell); }));
      return Yield();
    };
  }
  if (view.range) {
    return [&game, formula, first = view.target, more = *view.range] {
      for (const std::int32_t address : wolf::range(first.value, more)) {
        formula.store(game, first.indirect ? wolf::pointed_to(game.get(formula.left.scope, address))
                                           : address);
      }
      return Yield();
    };
  }
  return [&game, formula, target = in.target(view.target)] {
    if (target.number != nullptr) {
      formula.store(game, *target.number);
    } else if (formula.how.path == wolf::Path::fast) {
      formula.store(game, game.databases.bound_cell(*Cell::at(target.address)));
    } else {
      formula.store(game, target.locate(game));
    }
    return Yield();
  };
}

Action lower_set_variable_plus(const Lowering& in, const Command& command) {
  const SetVariablePlus view = SetVariablePlus::of(command);
  return [&game = in.game, scope = in.routine.scope, target = in.target(view.target),
          ask = lower_query(in, command, view), how = view.assignment, limited = view.limited] {
    const std::int32_t address = target.locate(game);
    const Int answer = ask();
    const Int old = wolf::reads_target(how) ? game.get(scope, address) : Int();
    const Int value = wolf::assign(wolf::Path::slow, old, how, answer);
    game.set(scope, address, limited ? wolf::limited(value) : value);
    return Yield();
  };
}

Action lower_database(const Lowering& in, const Command& command) {
  return DatabaseStatement(in, DatabaseAccess::of(command), command.code() == Code::xy_array);
}

}  // namespace wolfev
