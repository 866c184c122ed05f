#pragma once

#include <string>

namespace cli {

/// A bar on standard error. On a terminal it is redrawn in place; in a log it gets a line for each quarter.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `share` runs from 0 to 1.
    void show(double share);

private:
    std::string label_;
    bool onTerminal_;
    int shownPercent_ = 0;
};

}  // namespace cli
