#pragma once

#include "soundtrack.hpp"

namespace froth::detail {

class WebSpeaker final : public ISpeaker {
public:
    void play(const std::string& name, const SoundDef& def) override;
    void startLoop(const std::string& name) override;
    void stopLoop(const std::string& name) override;
    void setVolume(float volume) override;
};

}  // namespace froth::detail
