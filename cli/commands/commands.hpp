#pragma once

#include "cli/command.hpp"

namespace wolfev::cli {

Command lint_command();
Command loops_command();
Command show_command();
Command rule_command();
Command refs_command();
Command run_command();
Command cpp_command();
Command calibrate_command();
Command optimize_command();
Command tween_command();
Command picture_number_command();

}  // namespace wolfev::cli
