#pragma once

// All that a chapter's book/ folder draws with: see docs/reference/figures.md.

#include "book/drawing/canvas.hpp"
#include "book/drawing/graph.hpp"
#include "book/drawing/grid.hpp"
#include "book/drawing/legend.hpp"
#include "book/drawing/plot.hpp"
#include "book/drawing/standalone.hpp"
#include "book/drawing/storyboard.hpp"
#include "book/exhibits.hpp"
