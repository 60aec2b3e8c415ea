#pragma once

#include <string>
#include <string_view>

namespace upsolve::cli {

/// A task's Markdown as plain text: paragraphs filled to the page, code and
/// tables kept as they are, and formulas spelt without TeX.
std::string markdown_for_terminal(std::string_view markdown,
                                  std::string_view indent);

/// A formula as one would type it in a comment: "1 <= n <= 10^15". A command
/// with no such spelling keeps its name, as "log" does.
std::string plain_formula(std::string_view tex);

}  // namespace upsolve::cli
