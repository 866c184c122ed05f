#include "cli/progress.hpp"

#include <unistd.h>

#include <iostream>

namespace cli {

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)), onTerminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (onTerminal_ && shownPercent_ > 0) std::cerr << '\n';
}

void ProgressBar::show(double share) {
    constexpr std::size_t width = 30;
    const int percent = static_cast<int>(share * 100);
    if (onTerminal_ ? percent == shownPercent_ : percent / 25 == shownPercent_ / 25) return;
    shownPercent_ = percent;
    std::string bar(static_cast<std::size_t>(share * width), '#');
    bar.resize(width, '.');
    std::cerr << (onTerminal_ ? "\r" : "") << '[' << bar << "] " << percent << "% " << label_
              << (onTerminal_ ? "" : "\n");
}

}  // namespace cli
