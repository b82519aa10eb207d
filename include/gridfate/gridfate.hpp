// The whole library in one include.
#pragma once

#include "gridfate/execution.hpp"
#include "gridfate/generate.hpp"
#include "gridfate/grid.hpp"
#include "gridfate/patrol.hpp"
#include "gridfate/seats.hpp"
#include "gridfate/text.hpp"
