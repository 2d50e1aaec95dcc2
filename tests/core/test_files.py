"""Where files go, and how they are replaced."""

from pathlib import Path

import pytest

from ludo_core.files import make_writable_folder, replacing
from ludo_core.folders import cache_folder, data_folder


def test_the_old_file_stands_until_the_new_one_is_whole(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    with replacing(path) as file:
        file.write(b"new")
        file.flush()
        assert path.read_bytes() == b"old"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"new", [path])


def test_an_interrupted_write_leaves_only_the_old_file(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_one_variable_puts_data_and_cache_in_one_folder(monkeypatch):
    monkeypatch.setenv("LUDO_COACH_HOME", "~/ludo")
    assert data_folder() == cache_folder() == Path.home() / "ludo"


def test_without_it_they_go_to_the_users_own_folders(monkeypatch):
    monkeypatch.setenv("LUDO_COACH_HOME", "")
    assert data_folder() != cache_folder()
    assert "ludo-coach" in data_folder().parts
    assert "ludo-coach" in cache_folder().parts


def test_a_folder_is_tried_once_and_left_empty(tmp_path, monkeypatch):
    make_writable_folder(tmp_path / "new")
    assert list((tmp_path / "new").iterdir()) == []
    tries = []

    def forbid(path, *_):
        tries.append(path)
        raise PermissionError(path)

    monkeypatch.setattr("os.open", forbid)
    with pytest.raises(PermissionError):
        make_writable_folder(tmp_path / "new")
    assert len(tries) == 1
