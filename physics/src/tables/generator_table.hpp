#pragma once

#include <froth/detail/stored.hpp>
#include <froth/spring_link.hpp>
#include "base/slots.hpp"

#include <optional>
#include <unordered_map>

namespace froth::detail {

/// Why a generator is on a body or set. It can be there for both reasons, and then still acts once.
enum class AttachReason : std::uint8_t { Own = 1, Global = 2, Any = 3 };

struct Attachment {
    Slot generator = 0;
    AttachReason reason = AttachReason::Own;
    bool local = false;  ///< to a set's origin and scale

    friend bool operator==(Attachment, Attachment) = default;
};

/// The generators on one body, on one set, or on all that are yet to be made.
using Attachments = std::vector<Attachment>;

/// Which of its methods a generator is run by.
enum class GeneratorKind : std::uint8_t { Element, Field, Group };

/// Each generator of a world, once, for as long as anything uses it.
class GeneratorTable {
public:
    struct Entry {
        Stored<IForceGenerator> stored{};
        std::size_t users = 0;
        const SpringLink* steadyLink = nullptr;  ///< good only in the step in which it was prepared
        GeneratorKind kind = GeneratorKind::Element;
        bool maybeSteady = false;  ///< it is an `ISteadySpring`
        bool isField = false;      ///< even while it is run as an `Element` generator
        bool enabled = true;
        bool ready = true;  ///< false while it is not enabled, and for a step in which its `prepare` failed

        [[nodiscard]] bool runs(GeneratorKind by) const { return ready && kind == by; }
        [[nodiscard]] const IField& field() const { return static_cast<const IField&>(*stored.object); }
        void refreshKind() {
            if (isField) kind = field().runsInBlocks() ? GeneratorKind::Field : GeneratorKind::Element;
        }
    };

    /// Checks the generator and finds its slot, or gives it one. An `attach` must follow.
    Slot enroll(const Stored<IForceGenerator>& generator);
    [[nodiscard]] std::optional<Slot> find(const IForceGenerator* generator) const;

    void attach(Attachments& list, Slot generator, AttachReason reason);
    /// Drops that reason, if the list has it. The caller keeps the generator alive.
    void detach(Attachments& list, Slot generator, AttachReason reason);
    /// Empties the list. Generators that nothing uses any more go to `retired`.
    void detachAll(Attachments& list, std::vector<std::shared_ptr<void>>& retired);
    /// A list of the global generators, for a new body or set.
    Attachments inheritGlobals();

    void setEnabled(Slot slot, bool enabled) { entries_[slot].ready = entries_[slot].enabled = enabled; }

    [[nodiscard]] const Entry& operator[](Slot slot) const { return entries_[slot]; }
    [[nodiscard]] Slot slotOf(const Entry& entry) const { return static_cast<Slot>(&entry - entries_.data()); }
    [[nodiscard]] Slot size() const { return static_cast<Slot>(entries_.size()); }
    [[nodiscard]] Attachments& globals() { return globals_; }

    template <class Visit>
    void forEach(const Visit& visit) {
        for (Entry& entry : entries_) {
            if (entry.stored.object) visit(entry);
        }
    }

    /// After the objects in the entries were swapped for copies.
    void reindex();

private:
    void release(Slot generator);

    std::vector<Entry> entries_;
    std::vector<Slot> free_;
    std::unordered_map<const IForceGenerator*, Slot> slots_;
    Attachments globals_;
};

}  // namespace froth::detail
