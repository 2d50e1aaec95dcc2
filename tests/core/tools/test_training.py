"""Tiny seeded training runs."""

from random import Random

import numpy as np
import pytest

from ludo_core import LudoError
from ludo_core.engine.kernel import ALL_HOME
from ludo_core.engine.network import SEATS, blank_weights, read_weights
from ludo_core.game.rules import OPTIONS
from ludo_core.tools.training import trainer
from ludo_core.tools.training.curriculum import opening
from ludo_core.tools.training.gradient import adam_step, gradients
from ludo_core.tools.training.trainer import Trainer

STEPS = 6


class Killed(Exception):
    pass


@pytest.fixture(autouse=True)
def tiny(monkeypatch):
    for name, value in {"BATCH": 256, "MEMORY": 3_000, "CHECKPOINT_STEPS": 4}.items():
        monkeypatch.setattr(trainer, name, value)


def trained(kind, seed, folder, report=lambda *_: None):
    path = Trainer(kind, STEPS, seed, folder).run(report)
    return b"".join(array.tobytes() for array in read_weights(path, kind))


@pytest.mark.parametrize("kind", SEATS)
def test_a_killed_run_resumes_from_its_checkpoint_and_ends_with_the_same_weights(kind, tmp_path):
    def die_on_the_fifth_step(step, _miss):
        if step == 5:
            raise Killed

    with pytest.raises(Killed):
        trained(kind, 1, tmp_path / "killed", die_on_the_fifth_step)
    steps = []
    resumed = trained(kind, 1, tmp_path / "killed", lambda step, _miss: steps.append(step))
    assert steps == [5, 6]
    assert resumed == trained(kind, 1, tmp_path / "whole")


def test_another_seed_gives_other_weights(tmp_path):
    assert trained("pair", 1, tmp_path / "1") != trained("pair", 2, tmp_path / "2")


def test_a_finished_checkpoint_gives_back_lost_weights(tmp_path):
    weights = trained("pair", 1, tmp_path)
    (tmp_path / "pair.npz").unlink()
    assert trained("pair", 1, tmp_path) == weights


def test_another_runs_checkpoint_is_refused(tmp_path):
    trained("pair", 1, tmp_path)
    with pytest.raises(LudoError, match="from a run of 6 steps with seed 1"):
        Trainer("pair", STEPS, 2, tmp_path)


@pytest.mark.parametrize("kind", SEATS)
def test_following_the_gradient_learns_a_batch(kind, tmp_path):
    run = Trainer(kind, 1, 1, tmp_path)
    run.run(lambda *_: None)
    samples = run.samples[:200]
    targets = np.zeros((len(samples), 4), np.float32)
    for sample, target in zip(samples, targets, strict=True):
        # A made-up truth: a mover with a token in the yard loses to the next seat, else it wins.
        turn = sample[8]
        seats = [seat % 4 for seat in range(turn, turn + 4) if sample[seat % 4] != ALL_HOME]
        target[seats[int(sample[turn] & 0xFF == 0)]] = 1
    slope, mean, power = (blank_weights(kind) for _ in range(3))
    misses = []
    for _ in range(60):
        misses.append(gradients(run.network, samples, targets, *slope))
        for arrays in zip(run.weights, slope, mean, power, strict=True):
            adam_step(*(array.ravel() for array in arrays), 3e-4)
    assert misses[-1] < misses[0] / 10


@pytest.mark.parametrize(("kind", "players"), [("pair", {2}), ("table", {2, 3, 4})])
def test_self_play_meets_every_value_of_every_option(kind, players):
    starts = [opening(kind, Random(seed)) for seed in range(400)]
    assert {len(start.colours) for start in starts} == players
    for option, values in OPTIONS.items():
        assert {getattr(start.rules, option) for start in starts} == set(values)
