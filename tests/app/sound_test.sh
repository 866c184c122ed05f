#!/usr/bin/env bash
# Listens to the real window, through the driver of OpenAL Soft that writes a file. Usage: sound_test.sh SOUND_SCENE
source "$(dirname "$0")/driver.sh"
scene=$1
export ALSOFT_CONF=$PWD/openal.conf
export ALSOFT_LOGLEVEL=0
unset ALSOFT_DRIVERS ALSOFT_LOGFILE

use_file_driver() { printf '[general]\ndrivers=wave\nsample-type=int16\ndither=false\n[wave]\nfile=%s\n' "$PWD/$1" > "$ALSOFT_CONF"; }
last_bytes() { tail -c +101 heard.wav 2> /dev/null | tail -c 40000; }
loud_bytes() { last_bytes | tr -d '\0\1\377' | wc -c; }
is_loud() { (($(loud_bytes) > 2000)); }
is_silent() { (($(last_bytes | wc -c) == 40000 && $(loud_bytes) == 0)); }
was_loud() { (($(tail -c +101 heard.wav 2> /dev/null | tr -d '\0\1\377' | wc -c) > 20000)); }
# A virtual display has no vertical sync, and perhaps no antialiasing, which SFML remarks on.
complaints() { grep -vE "vertical sync|created OpenGL context|^(Requested|Created): version" "$errors" || true; }
begin() { launch "$scene" "$@" && expect "the world to run" state_is begun; }
finish() { xdotool key Escape && wait "$app"; }

use_file_driver heard.wav
begin "" crackle
expect "the loop to be heard" is_loud
xdotool key p
expect "a pause to silence it" is_silent
xdotool key p
expect "it to come back" is_loud
finish
[[ -z $(complaints) ]] || fail "playing wrote to standard error"

mv heard.wav own.wav
for sound in boom own.wav; do
    rm -f heard.wav
    begin $sound ""
    expect "$sound to be heard" was_loud
    finish
done

# The driver cannot open this file, so there is no device.
use_file_driver missing/heard.wav
begin boom crackle
finish
[[ -z $(complaints) ]] || fail "a missing device was complained of"

# What others write to standard error while the device is being opened must arrive. The driver's log is such a writer.
ALSOFT_LOGLEVEL=2 begin boom crackle
finish
grep -q missing/heard.wav "$errors" || fail "standard error was lost while the device was opened"

echo "RIFF, but no sound" > bad.wav
begin missing.ogg bad.wav
finish
[[ $(complaints | sort) == "froth: cannot open the sound 'missing.ogg': No such file"*"
froth: cannot read 'bad.wav' as a WAV, Ogg Vorbis or FLAC sound" && $(complaints | wc -l) == 2 ]] ||
    fail "expected one message for each bad file"
