#pragma once

#include "model/database.hpp"
#include "runtime/address.hpp"

namespace wolfev {

// Addresses are also decoded while events run, so the runtime defines them.
using wolf::Bank;
using wolf::Cell;
using wolf::first_address;
using wolf::is_address;
using wolf::Variable;

}  // namespace wolfev
