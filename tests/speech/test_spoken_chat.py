"""Whole dialogues with the real recogniser and voices."""

import json
import subprocess
import sys

import numpy as np
import pexpect
import pytest

from dialoom.speech.audio import read_audio, write_wav
from dialoom.speech.hearing import Ear
from dialoom.speech.protocols import RATE
from dialoom.speech.whisper import Whisper
from support import cli

pytestmark = [pytest.mark.speech, pytest.mark.usefixtures("recogniser")]


def run(*arguments, lines=""):
    return cli(*arguments, lines=lines.splitlines()).stdout


def chat(domain, recordings, *options):
    lines = "".join(json.dumps({"audio": str(path)}) + "\n" for path in recordings)
    output = run("chat", domain, "--json", "--today", "2027-10-01", *options, lines=lines)
    return list(map(json.loads, output.splitlines()))


def test_a_flight_is_booked_by_voice(record, tmp_path, model_folder):
    said = [
        "I want to fly from Edinburgh to London on October third in the morning.",
        "No, I want to fly out later than seven a.m.",
        "I will take the British Airways leaving at seven forty.",
        "Yes, please book it.",
    ]
    replies = chat("flights", map(record, said), "--audio-out", tmp_path / "replies")
    assert replies[-1]["done"]
    assert replies[-1]["result"].items() >= {"flight": "BA1631", "date": "2027-10-03"}.items()
    assert 0.5 < sum(entry["score"] for entry in replies[1]["heard"]) <= 1
    assert len({reply["audio"] for reply in replies}) == len(replies)
    spoken = Ear(Whisper(str(model_folder)), []).hear(read_audio(tmp_path / replies[-1]["audio"]))[0].said
    assert "October" in spoken
    assert "London" in spoken


def test_a_wheelchair_is_sent_by_voice(record):
    replies = chat("wheelchair", map(record, ["Please take me to the cafeteria.", "Yes, that's right."]))
    assert any("cafeteria" in str(reply.get("result")) for reply in replies if reply["done"])


def test_silence_and_noise_fill_no_slot(tmp_path):
    clock, rng = np.arange(3 * RATE) / RATE, np.random.default_rng(0)
    sounds = [0 * clock, 0.2 * rng.standard_normal(len(clock))]
    for pitch in range(120, 400, 40):
        notes = np.repeat(pitch * 2 ** (rng.integers(12, size=12) / 12), RATE // 4)
        sounds.append(np.sin(2 * np.pi * notes.cumsum() / RATE) * np.exp(-6 * (clock % 0.25)))
        sounds.append(sum(np.sin(2 * np.pi * pitch * k * clock) / (2 * k) for k in range(1, 12)))
    paths = [tmp_path / f"{number}.wav" for number in range(len(sounds))]
    for path, sound in zip(paths, sounds, strict=True):
        write_wav(path, [sound], RATE)
    assert [reply["state"] for reply in chat("flights", paths)] == [{}] * (1 + len(paths))


def test_the_text_chat_takes_files_and_keeps_earlier_replies(record, tmp_path):
    (earlier := tmp_path / "reply-0001.wav").write_text("mine")
    output = run(
        "chat", "flights", "--audio-out", tmp_path, lines=f"/audio {record('I am going to Madrid.')}\n"
    )
    assert "Madrid" in output
    assert earlier.read_text() == "mine"
    assert len(read_audio(tmp_path / "reply-0003.wav")) > RATE / 2


def test_calibration_writes_files_to_train_and_chat_with(record, tmp_path):
    profile, scores = tmp_path / "noisy.yaml", tmp_path / "noisy.confidence.yaml"
    arguments = "calibrate wheelchair --dialogues 2 --snr 0 --speaker en_US-john-medium --json"
    measured = json.loads(run(*arguments.split(), "--out", profile))
    assert measured["word_error_rate"] > 0
    assert f"error_rate: {round(measured['error_rate'], 4)}" in profile.read_text()
    run("train", "wheelchair", "--policy", "qlearning", "--dialogues", 100, "--user", profile)
    assert chat("wheelchair", [record("Hello there.")], "--confidence", scores)[1]["heard"]


def test_the_live_chat_hears_the_caller_but_not_itself_and_takes_typing(room, record):
    request = record("I want to fly from Edinburgh to London.")
    arguments = ["-m", "dialoom", "chat", "flights", "--voice", "--today", "2027-10-01"]
    with pexpect.spawn(sys.executable, arguments, encoding="utf-8", timeout=60) as terminal:
        terminal.expect("listening")
        subprocess.run(["paplay", request], check=True)
        terminal.expect(r"\(heard: (.*?)\)")
        assert "Edinburgh to London" in terminal.match[1]
        terminal.expect("listening")
        assert terminal.expect([r"\(heard", pexpect.TIMEOUT], timeout=2) == 1
        terminal.sendline("on the third of October")
        terminal.expect("3 October|October 3|3rd of October")
        terminal.expect("listening")
        terminal.sendline("/quit")
        terminal.expect(pexpect.EOF)
