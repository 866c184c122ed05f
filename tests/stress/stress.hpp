#pragma once

#include <froth/world.hpp>

#include <string>

namespace stress {

/// A promise of Froth's that did not hold. It is no `Error`, so that nothing mistakes it for a refusal.
struct Fault {
    std::string what;
};

/// Throws a `Fault` unless all the numbers are finite.
void requireFinite(const char* owner, std::initializer_list<float> numbers);
/// The same for the state of every body, joint and particle.
void requireFinite(const froth::World& world);

/// Runs `trial`, and prints what it throws.
bool holds(const std::function<void()>& trial);

// Each of these prints what it finds, and returns whether all held.
bool playDemos(froth::Engine engine, const std::string& name);
bool makeRandomCalls(froth::Engine engine, std::uint64_t calls, std::uint64_t firstSeed);
bool makeRandomEdits(froth::Engine engine, std::uint64_t calls, std::uint64_t firstSeed);
bool makeRandomLuaCalls(froth::Engine engine, std::uint64_t calls, std::uint64_t firstSeed);

}  // namespace stress
