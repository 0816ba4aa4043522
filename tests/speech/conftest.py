import os
import shutil
import subprocess
import time
from ctypes.util import find_library

import pytest

from dialoom.speech.audio import write_wav
from dialoom.speech.piper import Piper
from dialoom.speech.pronunciation import pronounceable
from dialoom.speech.whisper import default_model


@pytest.fixture(scope="session")
def model_folder(tmp_path_factory):
    """The default recogniser, fetched and converted as on a user's first run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DIALOOM_HOME", str(tmp_path_factory.mktemp("models")))
        return default_model()


@pytest.fixture
def recogniser(model_folder, monkeypatch):
    monkeypatch.setenv("DIALOOM_RECOGNISER", str(model_folder))


@pytest.fixture
def record(tmp_path):
    """Says a sentence into a new WAV file."""
    voice = Piper("en_US-john-medium")

    def record(text):
        path = tmp_path / f"turn-{len(list(tmp_path.iterdir()))}.wav"
        write_wav(path, voice.say(pronounceable(text)), voice.rate)
        return path

    return record


@pytest.fixture
def room(tmp_path_factory, monkeypatch):
    """A sound server of the test's own, whose microphone picks up all that its loudspeaker plays."""
    if not (shutil.which("pulseaudio") and shutil.which("paplay") and find_library("portaudio")):
        pytest.skip("needs libportaudio2, pulseaudio, pulseaudio-utils and libasound2-plugins")
    folder = tmp_path_factory.mktemp("room")
    socket = folder / "socket"
    (folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}")
    modules = [
        "module-null-sink norewinds=1",
        f"module-native-protocol-unix auth-anonymous=1 socket={socket}",
    ]
    with subprocess.Popen(
        ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={m}" for m in modules)],
        env=os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)},
        stderr=subprocess.DEVNULL,
    ) as server:
        while not socket.exists() and server.poll() is None:
            time.sleep(0.05)
        yield
        server.terminate()
