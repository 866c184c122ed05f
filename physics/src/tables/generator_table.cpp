#include "tables/generator_table.hpp"

#include <froth/detail/steady_spring.hpp>
#include <froth/group_force.hpp>

namespace froth::detail {
namespace {

GeneratorKind kindOf(const IForceGenerator* generator) {
    if (dynamic_cast<const IField*>(generator) != nullptr) return GeneratorKind::Field;
    return dynamic_cast<const IGroupForce*>(generator) != nullptr ? GeneratorKind::Group : GeneratorKind::Element;
}

unsigned bitsOf(AttachReason reason) { return static_cast<unsigned>(reason); }

}  // namespace

Slot GeneratorTable::enroll(const Stored<IForceGenerator>& generator) {
    if (!generator.object) failEmpty("the generator's shared_ptr");
    checkParameters(*generator.object);
    if (const auto known = find(generator.object.get())) {
        if (generator.copier != nullptr) entries_[*known].stored.copier = generator.copier;
        return *known;
    }
    if (free_.empty()) {
        free_.push_back(static_cast<Slot>(entries_.size()));
        entries_.emplace_back();
    }
    const Slot slot = free_.back();
    free_.pop_back();
    entries_[slot] = {.stored = generator,
                      .kind = kindOf(generator.object.get()),
                      .maybeSteady = dynamic_cast<const ISteadySpring*>(generator.object.get()) != nullptr};
    entries_[slot].isField = entries_[slot].kind == GeneratorKind::Field;
    entries_[slot].refreshKind();
    slots_[generator.object.get()] = slot;
    return slot;
}

std::optional<Slot> GeneratorTable::find(const IForceGenerator* generator) const {
    const auto found = slots_.find(generator);
    return found == slots_.end() ? std::nullopt : std::optional(found->second);
}

void GeneratorTable::attach(Attachments& list, Slot generator, AttachReason reason) {
    // A generator that is new to the world is in no list, so adding many to one list stays linear.
    const auto found =
        entries_[generator].users == 0 ? list.end() : std::ranges::find(list, generator, &Attachment::generator);
    if (found != list.end()) {
        found->reason = static_cast<AttachReason>(bitsOf(found->reason) | bitsOf(reason));
        return;
    }
    list.push_back({generator, reason});
    ++entries_[generator].users;
}

void GeneratorTable::detach(Attachments& list, Slot generator, AttachReason reason) {
    const auto found = std::ranges::find(list, generator, &Attachment::generator);
    if (found == list.end()) return;
    if (const unsigned left = bitsOf(found->reason) & ~bitsOf(reason); left != 0) {
        found->reason = static_cast<AttachReason>(left);
    } else {
        list.erase(found);
        release(generator);
    }
}

void GeneratorTable::detachAll(Attachments& list, std::vector<std::shared_ptr<void>>& retired) {
    for (const Attachment attachment : list) {
        const Entry& entry = entries_[attachment.generator];
        if (entry.users == 1) retired.push_back(entry.stored.object);
        release(attachment.generator);
    }
    list.clear();
}

Attachments GeneratorTable::inheritGlobals() {
    for (const Attachment attachment : globals_) ++entries_[attachment.generator].users;
    return globals_;
}

void GeneratorTable::reindex() {
    slots_.clear();
    for (Slot slot = 0; slot < entries_.size(); ++slot) {
        if (entries_[slot].stored.object) slots_[entries_[slot].stored.object.get()] = slot;
    }
}

void GeneratorTable::release(Slot generator) {
    Entry& entry = entries_[generator];
    if (--entry.users > 0) return;
    slots_.erase(entry.stored.object.get());
    entry = {};
    free_.push_back(generator);
}

}  // namespace froth::detail
