#pragma once

#include <froth/detail/checks.hpp>
#include <froth/file_limits.hpp>

namespace froth::detail {

/// A limit was passed. Unlike a bad picture or shape, that is never just a warning.
struct PastLimit : Error {
    PastLimit(std::size_t limit, std::string_view what) : Error(join("it passes the limit of ", limit, " ", what)) {}
};

/// Counts something of which a file may have only so much.
class Budget {
public:
    Budget(std::size_t limit, std::string_view what) : limit_(limit), what_(what) {}

    void spend(std::size_t amount = 1) {
        if (amount > limit_ - spent_) throw PastLimit(limit_, what_);
        spent_ += amount;
    }

    void refill() { spent_ = 0; }

    [[nodiscard]] std::size_t left() const { return limit_ - spent_; }

private:
    std::size_t limit_;
    std::string_view what_;
    std::size_t spent_ = 0;
};

}  // namespace froth::detail
