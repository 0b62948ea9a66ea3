#include "optimizer/labels.hpp"

#include "model/views/control.hpp"

namespace wolfev::opt {

std::string_view name_of(const Statement& statement) {
  return Label::of(statement.command).name;
}

Labels::Labels(const Unit& unit, Statements code) : is_tangled_(unit.is_open()) {
  std::size_t count = 0;
  each_statement(code, [&](const Statement& each) {
    const std::size_t position = count++;
    if (each.code() != Code::label && each.code() != Code::jump) return;
    const std::string_view name = name_of(each);
    // Format codes make two spellings of one name too.
    if (name.find('\\') != std::string_view::npos) {
      is_tangled_ |= decode(name, unit.script.file->encoding).find('\\') != std::string::npos;
    }
    Uses& uses = uses_[name];
    ++(each.code() == Code::label ? uses.labels : uses.jumps);
    if (each.code() == Code::label) return;
    uses.has_backward_jump |= uses.labels > 0;
    uses.span.cover({position, position});
  });
}

Labels::Uses Labels::operator[](std::string_view name) const {
  const auto found = uses_.find(name);
  return found == uses_.end() ? Uses() : found->second;
}

}  // namespace wolfev::opt
