#pragma once

#include <atomic>
#include <cstddef>
#include <utility>

namespace froth::detail {

/// A value that its copies share until one of them is edited. The copies may be on different threads.
/// `std::shared_ptr` will not do, since its count says nothing of what other threads have finished reading.
template <class T>
class CopyOnWrite {
public:
    /// It holds nothing, and may not be read, until it is edited.
    CopyOnWrite() = default;
    CopyOnWrite(const CopyOnWrite& other) noexcept : shared_(other.shared_) {
        if (shared_ != nullptr) shared_->owners.fetch_add(1, std::memory_order_relaxed);
    }
    CopyOnWrite(CopyOnWrite&& other) noexcept : shared_(std::exchange(other.shared_, nullptr)) {}
    CopyOnWrite& operator=(CopyOnWrite other) noexcept {
        std::swap(shared_, other.shared_);
        return *this;
    }
    ~CopyOnWrite() {
        if (shared_ != nullptr && shared_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete shared_;
    }

    explicit operator bool() const { return shared_ != nullptr; }
    const T& operator*() const { return shared_->value; }
    const T* operator->() const { return &shared_->value; }

    [[nodiscard]] bool isOwn() const {
        return shared_ != nullptr && shared_->owners.load(std::memory_order_acquire) == 1;
    }

    /// If it was shared, references from before now show the others' value.
    T& edit() {
        if (!isOwn()) [[unlikely]]
            makeOwn();
        return shared_->value;
    }

private:
    struct Shared {
        std::atomic<std::size_t> owners{1};
        T value{};
    };

    [[gnu::noinline]] void makeOwn() {
        CopyOnWrite own;
        own.shared_ = shared_ != nullptr ? new Shared{.value = shared_->value} : new Shared;
        std::swap(shared_, own.shared_);
    }

    Shared* shared_ = nullptr;
};

}  // namespace froth::detail
