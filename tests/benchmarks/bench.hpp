#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace bench {

/// A measured number and the bound that it should keep.
struct Figure {
    enum class Bound { AtLeast, AtMost };

    std::string what;
    double value = 0;
    Bound bound = Bound::AtMost;
    double goal = 0;

    [[nodiscard]] bool holds() const { return bound == Bound::AtLeast ? value >= goal : value <= goal; }
};

/// Median milliseconds for one call of each side.
struct Times {
    double froth = 0;
    double baseline = 0;
};

struct Result {
    std::optional<Times> times;
    Figure headline;
    Figure accuracy;
    std::optional<Figure> memory{};
};

struct Case {
    std::string name;
    std::function<Result()> run;
};

struct Rounds {
    int count = 21;
    int calls = 5;  ///< of each side in a round
};

/// Times both sides in alternating rounds, so that the machine's moods hit both alike.
Times race(const std::function<void()>& froth, const std::function<void()>& baseline, Rounds rounds = {});

/// Froth should be at least `goal` times as fast as the baseline.
Result speedup(Times times, double goal, Figure accuracy);
/// Froth should take at most `goal` times as long as the baseline.
Result slowdown(Times times, double goal, Figure accuracy);

/// A scene that is ready to be timed. The two functions own it.
struct Trial {
    std::function<void()> work;
    std::function<Figure()> accuracy;
};

/// `make(10)` should take at most `goal` times as long as `make(1)`, and at most 11 times the memory at work.
Result tenTimes(const std::function<Trial(int scale)>& make, Rounds rounds = {}, double goal = 13);

std::vector<Case> particleCases();
std::vector<Case> gravitationCases();
std::vector<Case> rigidCases();
std::vector<Case> levelCases();
std::vector<Case> queryCases();
std::vector<Case> crowdCases();
std::vector<Case> liquidCases();
std::vector<Case> kitCases();
std::vector<Case> drawingCases();
std::vector<Case> loadingCases();
std::vector<Case> effectCases();
std::vector<Case> editingCases();
std::vector<Case> scorecardCases();

}  // namespace bench
