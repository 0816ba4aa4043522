import sys

import pytest

from dialoom.errors import DialoomError
from dialoom.language.embeddings import DEFAULT_MODEL, WEIGHTS, Encoder


def test_without_the_extra_one_line_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(DialoomError, match=r"pip install '\.\[embeddings\]'$"):
        Encoder()


def test_a_folder_without_the_model_is_named(tmp_path):
    pytest.importorskip("onnxruntime")
    pytest.importorskip("tokenizers")
    with pytest.raises(DialoomError, match="has no onnx/model_quantized"):
        Encoder(str(tmp_path))


def test_a_paraphrase_is_nearer_than_another_meaning():
    pytest.importorskip("onnxruntime")
    if not isinstance(
        pytest.importorskip("huggingface_hub").try_to_load_from_cache(DEFAULT_MODEL, WEIGHTS), str
    ):
        pytest.skip("the model has not been downloaded")
    hungry, kitchen, garage = Encoder().encode(["I'm hungry", "kitchen", "garage"])
    assert hungry @ hungry == pytest.approx(1, abs=1e-4)
    assert hungry @ kitchen > hungry @ garage
