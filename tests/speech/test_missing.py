"""Whatever is missing gives one line that says what to do. None of this needs the speech extra."""

import sys
from types import SimpleNamespace

import pytest

from dialoom import extras
from dialoom.errors import DialoomError
from dialoom.speech.piper import find_voice
from dialoom.speech.whisper import find_model
from support import cli, cli_json


@pytest.fixture
def no_extra(monkeypatch):
    for name in ("av", "faster_whisper", "piper", "sounddevice"):
        monkeypatch.setitem(sys.modules, name, None)


def refusal(*arguments):
    (line,) = cli(*arguments, status=2).stderr.splitlines()
    return line


@pytest.mark.parametrize(
    "arguments", ["chat flights --voice", "chat flights --audio-out x", "calibrate flights"]
)
def test_without_the_extra(no_extra, arguments):
    assert "pip install '.[speech]'" in refusal(*arguments.split())


def test_without_the_extra_a_json_chat_goes_on(no_extra):
    _, refused, answered = cli_json("chat", "flights", lines=[{"audio": "turn.wav"}, {"text": "to Madrid"}])
    assert "pip install" in refused["error"]
    assert "Madrid" in answered["state"].values()


def test_without_portaudio(monkeypatch):
    def fail(name):
        raise OSError("PortAudio library not found")

    monkeypatch.setattr(extras, "import_module", fail)
    assert "apt install libportaudio2" in refusal("chat", "flights", "--voice")


def test_without_a_microphone(monkeypatch):
    def query_devices(device, direction):
        raise ValueError(f"No {direction} device matching {device!r}")

    portaudio = SimpleNamespace(query_devices=query_devices, PortAudioError=RuntimeError)
    monkeypatch.setitem(sys.modules, "sounddevice", portaudio)
    assert "No microphone can be used" in refusal("chat", "flights", "--voice", "--microphone", "USB")


@pytest.mark.parametrize(("find", "name"), [(find_model, "small.en"), (find_voice, "en_GB-alan-low")])
def test_without_a_connection(monkeypatch, find, name):
    def offline(*_):
        raise ConnectionError

    hub = SimpleNamespace(try_to_load_from_cache=lambda *_: None, hf_hub_download=offline)
    monkeypatch.setitem(sys.modules, "huggingface_hub", hub)
    with pytest.raises(DialoomError, match=r"Cannot download .* a folder that holds the model"):
        find(name)


@pytest.mark.parametrize("find", [find_model, find_voice])
@pytest.mark.parametrize("name", ["", "mistyped"])
def test_a_folder_without_a_model(tmp_path, find, name):
    with pytest.raises(DialoomError, match=str(tmp_path / name)):
        find(str(tmp_path / name))


def test_calibrate_keeps_a_file_that_is_in_the_way(tmp_path):
    (tmp_path / "mine.confidence.yaml").write_text("mine")
    assert "already exists" in refusal("calibrate", "flights", "--out", str(tmp_path / "mine.yaml"))
