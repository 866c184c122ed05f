#include "machine/machine.hpp"

#include "machine/runtime.hpp"
#include "text.hpp"

#include <iostream>

namespace froth::detail::lua {

Machine::Machine(ScriptOrigin from, std::size_t bytes)
    : origin(std::move(from)), arena(bytes), loading(origin.folder / origin.name, {}) {
    loading.confine(origin.folder);
    const auto allocate = [](void* owner, void* old, std::size_t oldSize, std::size_t newSize) {
        return static_cast<Arena*>(owner)->reallocate(old, oldSize, newSize);
    };
    main = lua_newstate(allocate, &arena);
}

Runtime* Machine::runtimeIn(const World& world) {
    const std::scoped_lock lock(mutex);
    const auto found = runtimes.find(world.body(BodyId{}));
    return found == runtimes.end() || found->second->removed ? nullptr : found->second;
}

void Machine::warn(const std::string& message) {
    constexpr std::size_t mostWarnings = 100;
    const std::scoped_lock lock(mutex);
    if (warnings.size() == mostWarnings || std::ranges::count(warnings, message) > 0) return;
    warnings.push_back(message);
    if (!loading.quiet) std::cerr << "froth: warning: " << message << '\n';
}

std::filesystem::path Machine::locate(std::string_view name) {
    std::filesystem::path path = loading.locate(name);
    if (!isFile(path)) fail("there is no file ", inQuotes(name), " in the script's folder");
    return path;
}

Memory::Memory(std::shared_ptr<Machine> machine) : machine_(std::move(machine)) { machine_->resident = this; }

Memory::Memory(const Memory& other) : machine_(other.machine_), saved_(other.bytes()) {}

Memory& Memory::operator=(const Memory& other) {
    if (this == &other) return *this;
    const std::shared_ptr<Machine> old = machine_;
    const std::scoped_lock lock(old->mutex);
    saved_ = other.bytes();
    machine_ = other.machine_;
    if (old->resident == this) old->resident = nullptr;
    return *this;
}

Memory::~Memory() {
    const std::scoped_lock lock(machine_->mutex);
    if (machine_->resident == this) machine_->resident = nullptr;
}

Memory::Bytes Memory::bytes() const {
    const std::scoped_lock lock(machine_->mutex);
    const std::span<const std::byte> live = machine_->arena.bytes();
    return saved_ ? saved_ : std::make_shared<const std::vector<std::byte>>(live.begin(), live.end());
}

std::size_t Memory::size() const {
    const std::scoped_lock lock(machine_->mutex);
    return saved_ ? saved_->size() : machine_->arena.bytes().size();
}

void Memory::moveIn() {
    Memory* const other = machine_->resident;
    if (other == this) return;
    if (other != nullptr) other->saved_ = other->bytes();
    machine_->arena.load(*std::exchange(saved_, nullptr));
    machine_->resident = this;
}

}  // namespace froth::detail::lua
