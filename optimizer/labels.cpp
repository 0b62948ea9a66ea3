#include "optimizer/labels.hpp"

#include "model/views/control.hpp"

namespace wolfev::opt {

std::string_view name_of(const Statement& statement) {
  return Label::of(statement.command).name;
}

Labels::Labels(const Unit& unit, Statements code) : is_tangled_(unit.is_open()) {
  each_statement(code, [&](const Statement& each) {
    if (each.code() != Code::label && each.code() != Code::jump) return;
    const std::string_view name = name_of(each);
    // Format codes make two spellings of one name too.
    if (name.find('\\') != std::string_view::npos) {
      is_tangled_ |= decode(name, unit.script.file->encoding).find('\\') != std::string::npos;
    }
    Uses& uses = uses_[name];
    ++(each.code() == Code::label ? uses.labels : uses.jumps);
    uses.has_backward_jump |= each.code() == Code::jump && uses.labels > 0;
  });
}

Labels::Uses Labels::operator[](std::string_view name) const {
  const auto found = uses_.find(name);
  return found == uses_.end() ? Uses() : found->second;
}

bool Labels::can_enter(const Unit& unit, Statements part) const {
  if (uses_.empty()) return false;
  const Labels within(unit, part);
  return std::ranges::any_of(within.uses_, [&](const auto& inside) {
    const auto& [name, uses] = inside;
    return uses.labels > 0 && (is_tangled_ || uses.jumps < (*this)[name].jumps);
  });
}

}  // namespace wolfev::opt
