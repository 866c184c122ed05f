#pragma once

#include "panel.hpp"

namespace froth::detail {

/// A path to type, with a button to save to it and one to open it.
class FileRow {
public:
    enum class Choice : std::uint8_t { None, Save, Open };

    explicit FileRow(std::string initial) : path(std::move(initial)) {}

    /// Returns the button that was pressed. Under them it shows the outcome and the remarks.
    Choice layOut();

    std::string path;
    std::string outcome;
    std::vector<std::string> remarks;
};

}  // namespace froth::detail
